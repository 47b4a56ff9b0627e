#include "puzzles/estates/estates.hpp"

#include "puzzle/kit/patterns.hpp"

namespace carom::estates {
namespace {

constexpr Quantity kSide{"the grid's side", {1, 2000}, {5, 25}};

class Survey {
 public:
  using Setup = Town;

  static void format(Format& format, Town& town) {
    format.grid("grid", {.contest = "01", .json = ".#"}, format.square("grid", kSide, town), town);
  }

  static Town random(Random& random, Size size) {
    const int side = random_value(random, size, kSide, 9);
    Town town(side, side);
    sprinkle(town, kHouse, random.between(3, 75), random);
    return town;
  }

  explicit Survey(const Town& town)
      : town_(town), estates_(regions_in(where(town, kHouse, kHouse))) {}

  bool tick() {
    if (counted_ == estates_.size()) return false;
    ++counted_;
    return true;
  }

  std::optional<Answer> answer() const {
    if (counted_ < estates_.size()) return std::nullopt;
    NumberList numbers{std::ssize(estates_)};
    for (const Region& estate : estates_) numbers.push_back(std::ssize(estate));
    std::sort(numbers.begin() + 1, numbers.end());
    return numbers;
  }

  Message caption() const {
    if (counted_ == 0) return "count the houses of each estate; corners do not join";
    const Region& estate = estates_[counted_ - 1];
    return {"estate {} starts at {} and has {}", counted_, estate.front(),
            counted(std::ssize(estate), "{} house", "{} houses")};
  }

  Scene scene() const {
    Scene scene(town_.rows(), town_.cols(), Tile::kFloor);
    std::int64_t largest = 0;
    for (std::size_t index = 0; index < estates_.size(); ++index) {
      const bool is_counted = index < counted_;
      for (const Cell house : estates_[index])
        scene.fix(Figure::kHouse, house, is_counted ? nth_team(index) : Team::kNone,
                  is_counted ? std::to_string(index + 1) : "");
      if (is_counted) largest = std::max<std::int64_t>(largest, std::ssize(estates_[index]));
    }
    scene.longest_label = static_cast<int>(std::to_string(estates_.size()).size());
    if (counted_ > 0) scene.focus = estates_[counted_ - 1].front();
    scene.count("estates", static_cast<std::int64_t>(counted_));
    scene.count("largest", largest);
    return scene;
  }

 private:
  const Town& town_;
  std::vector<Region> estates_;
  std::size_t counted_ = 0;
};

Message in_words(const Answer& answer) {
  const auto& numbers = std::get<NumberList>(answer);
  if (numbers.front() == 0) return "no estate";
  return {numbers.front() == 1 ? "{} estate, of size {}" : "{} estates, of sizes {}",
          numbers.front(), first_numbers(std::span(numbers).subspan(1))};
}

Palette palette() {
  return {"Paint houses and empty cells.",
          {{kHouse, "house", icon_of(Tile::kFloor, Figure::kHouse)},
           {0, "Empty", icon_of(Tile::kFloor)}}};
}

}  // namespace

KindPtr kind() {
  Definition estates = derive<Survey>({
      .name = "estates",
      .title = "Housing estates",
      .answer_words = in_words,
      .problems = {{2667, "the number of estates, and their sizes in ascending order", {1, 128}}},
      .topic = Topic::kGridSearch,
      .shape = {.symbols = "01", .answer_is_list = true},
      .limits = {kSide},
      .still = Still::kArrowsOnEnd,
  });
  estates.solver.solve = solve;
  estates.site.palette = palette;
  estates.test_kit = test_kit;
  return make_kind(std::move(estates));
}

}  // namespace carom::estates
