#include <algorithm>

#include "puzzles/trucks/trucks.hpp"

namespace carom::trucks {
namespace {

// A long bridge is drawn in lanes, as text is in lines, and a very long one without its middle:
//
//   queue |  1  2 ... 10 |
//         | 11 12 ... 20 |
//         | 21 22 |  far bank
class Layout {
 public:
  static constexpr int kQueueCells = 3;

  explicit Layout(std::int64_t length) : length_(length), last_lane_((length - 1) / kLaneCells) {}

  // Below 0 is the queue, and `length` is the far bank.
  std::optional<Cell> place(std::int64_t cell) const {
    const std::int64_t lane = std::clamp<std::int64_t>(cell / kLaneCells, 0, last_lane_);
    if (lane >= kMostLanes - 1 && lane != last_lane_) return std::nullopt;
    return Cell{row_of(lane), static_cast<int>(kQueueCells + cell - lane * kLaneCells)};
  }

  Scene empty_scene() const {
    const int lane_cells = static_cast<int>(std::min(length_, kLaneCells));
    Scene scene(Grid<Tile>(row_of(last_lane_) + 1, kQueueCells + lane_cells + 1));
    std::ranges::fill(scene.row_ruler, kNoNumber);
    std::ranges::fill(scene.col_ruler, kNoNumber);
    for (int cell = 0; cell < lane_cells; ++cell) scene.col_ruler[kQueueCells + cell] = cell + 1;
    for (int cell = -kQueueCells; cell < 0; ++cell) scene.tiles[*place(cell)] = Tile::kRoad;
    scene.tiles[*place(length_)] = Tile::kRoad;
    for (std::int64_t lane = 0; lane < std::min(last_lane_, kMostLanes - 1); ++lane) {
      draw_lane(scene, lane);
    }
    draw_lane(scene, last_lane_);
    if (last_lane_ >= kMostLanes) {
      scene.headings.push_back(
          {{row_of(last_lane_) - 1, kQueueCells}, "(the middle is not drawn)"});
    }
    return scene;
  }

 private:
  static constexpr std::int64_t kLaneCells = 10;
  static constexpr std::int64_t kMostLanes = 12;

  static int row_of(std::int64_t lane) {
    // The last lane of a shortened bridge leaves a row free for the heading that says so.
    return static_cast<int>(std::min(lane, kMostLanes));
  }

  void draw_lane(Scene& scene, std::int64_t lane) const {
    const std::int64_t first = lane * kLaneCells;
    if (last_lane_ > 0) scene.row_ruler[row_of(lane)] = static_cast<int>(first);
    for (std::int64_t cell = first; cell < std::min(first + kLaneCells, length_); ++cell) {
      scene.tiles[*place(cell)] = Tile::kBridge;
    }
  }

  std::int64_t length_;
  std::int64_t last_lane_;
};

class CrossingPlayback final : public Playback {
 public:
  explicit CrossingPlayback(const Convoy& convoy)
      : convoy_(convoy),
        bridge_(convoy),
        layout_(convoy.length),
        empty_scene_(layout_.empty_scene()) {
    empty_scene_.longest_label =
        static_cast<int>(std::to_string(std::ranges::max(convoy.weights)).size());
  }

  std::int64_t advance(std::int64_t most) override {
    if (bridge_.all_crossed()) return 0;
    ticks_played_ = std::min(most, bridge_.quiet_ticks());
    if (ticks_played_ > 0) {
      bridge_.pass_quiet_ticks(ticks_played_);
      last_tick_ = {};
    } else {
      ticks_played_ = 1;
      last_tick_ = bridge_.tick();
    }
    return ticks_played_;
  }

  Message caption() const override {
    if (bridge_.now() == 0) {
      return {"{} at a bridge of length {} that holds {}",
              counted(std::ssize(convoy_.weights), "{} truck waits", "{} trucks wait"),
              convoy_.length, convoy_.capacity};
    }
    std::vector<Message> events;
    if (last_tick_.one_left) events.emplace_back("{} leaves", name(bridge_.crossed() - 1));
    if (last_tick_.one_entered) {
      events.emplace_back("{} enters", name(bridge_.entered() - 1));
    } else if (bridge_.entered() < convoy_.weights.size()) {
      events.emplace_back("{} waits", name(bridge_.entered()));
    } else if (!last_tick_.one_left) {
      events.emplace_back("no truck is left to enter");
    }
    events.push_back(bridge_.all_crossed()
                         ? Message("all have crossed")
                         : Message("the bridge holds {} of {}", bridge_.load(), convoy_.capacity));
    return {"{}: {}", time_label(bridge_.now(), ticks_played_), clauses(events)};
  }

  Scene scene() const override {
    Scene scene = empty_scene_;
    if (last_tick_.one_left) add_truck(scene, bridge_.crossed() - 1, convoy_.length);
    for (std::size_t truck = bridge_.crossed(); truck < bridge_.entered(); ++truck) {
      add_truck(scene, truck, bridge_.cell_of(truck));
    }
    const auto waiting = static_cast<std::int64_t>(convoy_.weights.size() - bridge_.entered());
    for (int place = 0; place < Layout::kQueueCells && place < waiting; ++place) {
      add_truck(scene, bridge_.entered() + place, -1 - place);
    }
    if (!scene.pieces.empty()) scene.focus = scene.pieces.front().at;
    scene.counters = {
        {"tick", bridge_.now()},
        {"load", bridge_.load(), convoy_.capacity},
        {"crossed", static_cast<std::int64_t>(bridge_.crossed()), std::ssize(convoy_.weights)}};
    return scene;
  }

  Outcome outcome() const override { return {Ending::kFinished, bridge_.now()}; }

 private:
  Message name(std::size_t truck) const {
    return {"truck {} (weight {})", truck + 1, convoy_.weights[truck]};
  }

  void add_truck(Scene& scene, std::size_t truck, std::int64_t cell) const {
    const auto at = layout_.place(cell);
    if (!at) return;
    // A new id in each lane, so that a truck does not glide back across the picture.
    const auto id = static_cast<std::int64_t>(truck) * scene.tiles.rows() + at->row;
    scene.pieces.push_back({.id = id,
                            .figure = Figure::kTruck,
                            .at = *at,
                            .label = std::to_string(convoy_.weights[truck])});
  }

  const Convoy& convoy_;
  Bridge bridge_;
  Layout layout_;
  Scene empty_scene_;
  Bridge::Tick last_tick_;
  std::int64_t ticks_played_ = 0;
};

}  // namespace

std::unique_ptr<Playback> play(const Convoy& convoy, const Moves& /*moves*/) {
  return std::make_unique<CrossingPlayback>(convoy);
}

}  // namespace carom::trucks
