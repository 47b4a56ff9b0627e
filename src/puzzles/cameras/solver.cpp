// Branch and bound on sets of floor cells, a bit each. A turn that sees only part of what another
// turn of its camera sees is dropped. A branch ends when neither all that the later cameras could
// see between them, nor the sum of their best gains, would beat the best so far.

#include "core/bits.hpp"
#include "puzzles/cameras/cameras.hpp"

namespace carom::cameras {
namespace {

// `Words` is 0 where the sets' size is known only at run time.
template <int Words>
class CoverSearch {
 public:
  CoverSearch(const Office& office, const std::vector<Aim>& made, Budget& budget)
      : office_(office), words_((office.size() + 63) / 64), budget_(budget) {
    const Region cameras = cells_with(office, 1, kAllRound);
    bits_.resize((cameras.size() * 6 + 2) * words());
    covered_ = new_sets(cameras.size() + 1);
    for (const Cell camera : cameras) {
      const auto aim = std::ranges::find(made, camera, &Aim::camera);
      if (aim != made.end() || office[camera] == kAllRound)
        add_view({camera, aim == made.end() ? Direction::kUp : aim->way}, covered_);
      if (aim == made.end() && office[camera] != kAllRound) cameras_.push_back({camera});
    }
    for (Camera& camera : cameras_) list_turns(camera);
    // The large gains first, so that the bounds bite early.
    std::sort(cameras_.begin(), cameras_.end(), [](const Camera& a, const Camera& b) {
      return a.most != b.most ? a.most > b.most : a.at < b.at;
    });
    in_sight_ = new_sets(cameras_.size() + 1);
    for (std::size_t index = cameras_.size(); index-- > 0;) {
      Word* const all = in_sight_ + index * words();
      std::copy_n(all + words(), words(), all);
      for (int turn = 0; turn < cameras_[index].turns; ++turn)
        unite(all, cameras_[index].views[turn], all);
    }
  }

  Result run() {
    budget_.spend();
    branch(0, size_of(covered_));
    Moves moves;
    std::sort(cameras_.begin(), cameras_.end(),
              [](const Camera& a, const Camera& b) { return a.at < b.at; });
    for (const Camera& camera : cameras_)
      moves.push_back(name_of(Aim{camera.at, camera.ways[camera.best]}));
    return Result::solved(count_of(office_, kFloor) - most_covered_, std::move(moves));
  }

 private:
  using Word = std::uint64_t;

  struct Camera {
    Cell at;
    int turns = 0;
    std::array<const Word*, 4> views{};
    std::array<Direction, 4> ways{};
    int most = 0;  // cells that one turn gains at the start
    int tried = 0;
    int best = 0;
  };

  int words() const { return Words > 0 ? Words : words_; }
  Word* new_sets(std::size_t count) {
    return bits_.data() + std::exchange(used_, used_ + count * words());
  }
  void unite(const Word* one, const Word* other, Word* both) const {
    for (int word = 0; word < words(); ++word) both[word] = one[word] | other[word];
  }
  int gain(const Word* view, const Word* covered) const {
    int cells = 0;
    for (int word = 0; word < words(); ++word) cells += ones_in(view[word] & ~covered[word]);
    return cells;
  }
  int size_of(const Word* set) const { return gain(set, in_sight_ + cameras_.size() * words()); }

  void add_view(Aim aim, Word* view) const {
    for (const Direction way : kDirections) {
      if (!has_side(rays_of(office_[aim.camera], aim.way), way)) continue;
      for (Cell at = aim.camera; office_.value_or(at, kWall) != kWall; at = neighbour(at, way))
        view[office_.index(at) / 64] |= static_cast<Word>(office_[at] == kFloor)
                                        << office_.index(at) % 64;
    }
  }

  void list_turns(Camera& camera) {
    Word* const views = new_sets(4);
    const auto view = [&](int way) { return views + way * words(); };
    for (int way = 0; way < 4; ++way) {
      add_view({camera.at, kDirections[way]}, view(way));
      camera.most = std::max(camera.most, gain(view(way), covered_));
      unite(view(way), covered_, view(way));
    }
    for (int way = 0; way < 4; ++way) {
      bool is_needed = true;
      for (int other = 0; other < 4; ++other) {
        if (gain(view(way), view(other)) == 0 && (other < way || gain(view(other), view(way)) > 0))
          is_needed = false;
      }
      if (!is_needed) continue;
      camera.ways[camera.turns] = kDirections[way];
      camera.views[camera.turns++] = view(way);
    }
  }

  bool could_improve(std::size_t next, int cells) const {
    const Word* const covered = covered_ + next * words();
    if (cells + gain(in_sight_ + next * words(), covered) <= most_covered_) return false;
    for (const Camera& camera : std::span(cameras_).subspan(next)) {
      int most = 0;
      for (int turn = 0; turn < camera.turns; ++turn)
        most = std::max(most, gain(camera.views[turn], covered));
      cells += most;
      if (cells > most_covered_) return true;
    }
    return cells > most_covered_;
  }

  void branch(std::size_t next, int cells) {
    if (!could_improve(next, cells)) return;
    if (next == cameras_.size()) {
      most_covered_ = cells;
      for (Camera& camera : cameras_) camera.best = camera.tried;
      return;
    }
    budget_.spend(words());
    Camera& camera = cameras_[next];
    Word* const covered = covered_ + next * words();
    std::array<int, 4> gains{-1, -1, -1, -1};
    for (int turn = 0; turn < camera.turns; ++turn) gains[turn] = gain(camera.views[turn], covered);
    for (int left = camera.turns; left > 0; --left) {
      camera.tried = static_cast<int>(std::max_element(gains.begin(), gains.end()) - gains.begin());
      unite(covered, camera.views[camera.tried], covered + words());
      branch(next + 1, cells + std::exchange(gains[camera.tried], -1));
    }
  }

  const Office& office_;
  int words_;
  Budget& budget_;
  std::vector<Word> bits_;  // all the sets
  std::size_t used_ = 0;
  std::vector<Camera> cameras_;  // that are still to be turned
  Word* covered_ = nullptr;      // before each camera, on the branch that is being tried
  Word* in_sight_ = nullptr;     // of some turn of each camera or a later one; the last is empty
  int most_covered_ = -1;
};

}  // namespace

Result solve_after(const Office& office, const Moves& made, Budget& budget) {
  std::vector<Aim> aims;
  for (const std::string& move : made) aims.push_back(parse_aim(move).value());
  return office.size() <= 64 ? CoverSearch<1>(office, aims, budget).run()
                             : CoverSearch<0>(office, aims, budget).run();
}

Result solve(const Office& office, Budget& budget) {
  return solve_after(office, {}, budget);
}

}  // namespace carom::cameras
