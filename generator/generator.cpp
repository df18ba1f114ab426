#include "generator/generator.hpp"

#include <algorithm>
#include <array>

#include "common/errors.hpp"
#include "common/text.hpp"
#include "generator/canvas.hpp"
#include "generator/search.hpp"
#include "generator/shapes.hpp"
#include "generator/variation.hpp"

namespace maze::generator {
namespace {

constexpr std::uint64_t usual_case_count = 12;
constexpr std::uint64_t heavy_case_count = 52;  // Just over 128 KiB at full size.

/// The mix inside the shapes that are about the order of sizes. Unlike the default mix it may
/// never grow, because those shapes must keep their bytes.
Maze fixed_mix(int size, Random& random) {
  constexpr std::array mix = {shapes::random_walls, shapes::random_walls,  shapes::open,
                              shapes::loops,        shapes::obstacle,      shapes::ties,
                              shapes::unreachable,  shapes::diagonal_wall, shapes::full_search,
                              shapes::serpentine};
  return random.pick(mix)(size, random);
}

const Shape& shape_from_default_mix(Random& random) {
  // Constructed shapes aim at known mistakes; random walls find the others.
  if (random.one_in(5)) return find_shape("random");
  const auto& table = all_shapes();
  while (true) {
    const Shape& shape = table[random.below(static_cast<int>(table.size()))];
    if (shape.order == Shape::Order::independent) return shape;
  }
}

}  // namespace

const std::vector<Shape>& all_shapes() {
  static const std::vector<Shape> table = {
      {"random", "walls scattered at random; see --density", shapes::random_walls},
      {"open", "no walls", shapes::open},
      {"perfect", "exactly one route between any two cells", shapes::perfect},
      {"loops", "a perfect maze with walls knocked out", shapes::loops},
      {"rooms", "rooms joined by doors", shapes::rooms},
      {"serpentine", "one corridor, back and forth", shapes::serpentine},
      {"spiral", "one corridor, winding inwards", shapes::spiral},
      {"unreachable", "S or T walled in, or a wall right across", shapes::unreachable},
      {"diagonal-wall", "a wall that only a diagonal step would cross", shapes::diagonal_wall},
      {"adjacent", "S next to T", shapes::adjacent},
      {"ties", "very many tied routes around pillars", shapes::ties},
      {"obstacle", "a bar or cup that ties L with R, or D with U", shapes::obstacle},
      {"ring", "two long corridors that tie, or nearly", shapes::ring},
      {"detour", "S and T close, but joined only far away", shapes::detour},
      {"full-search", "a search must visit every cell", shapes::full_search},
      {"longest", "the longest route: over 1600 moves at N = 50", shapes::longest},
      {"wide-queue", "the widest queue for a search from S", shapes::wide_queue},
      {"wide-queue-reversed", "the same for a search from T", shapes::wide_queue_reversed},
      {"late-ties", "ties only at the end of a long route", shapes::late_ties},
      {"room-chain", "small rooms whose route counts multiply", shapes::room_chain},
      {"tiles", "a small random pattern, repeated", shapes::tiles},
      {"dense", "so many walls that it falls into pieces, up to solid", shapes::dense},
      {"regions", "several shapes joined in one maze", shapes::regions},
      {"forks", "two routes that tie but look nothing alike", shapes::forks},
      {"deep-ties", "ties and near ties all along a long route", shapes::deep_ties},
      {"many-tiny", "hundreds of tiny cases; every 256th is large", fixed_mix,
       Shape::Order::many_tiny},
      {"large-then-small", "each large maze is followed by smaller ones", fixed_mix,
       Shape::Order::large_then_small}};
  return table;
}

const Shape& find_shape(std::string_view name) {
  for (const Shape& shape : all_shapes()) {
    if (shape.name == name) return shape;
  }
  throw UsageError(concat("unknown shape '", name, "'; maze-generator --list-shapes names them"));
}

Generator::Generator(const Request& request)
    : request_(request),
      sizes_(request.sizes.value_or(SizeRange{})),
      random_(request.seed),
      case_count_(usual_case_count) {
  if (request.walls_per_mille && request.shape.value_or("random") != "random") {
    throw UsageError("--density applies only to --shape random");
  }
  if (request.shape || request.walls_per_mille) {
    shape_ = &find_shape(request.shape.value_or("random"));
  } else if (!request.cases && !request.sizes && !request.sweep && !request.push) {
    choose_kind_of_file();
  }
  if (shape_ != nullptr && shape_->order == Shape::Order::many_tiny) case_count_ = max_judge_cases;
  case_count_ = request.cases.value_or(case_count_);
  if ((request.sweep || request.push) && sizes_.least < 2)
    throw UsageError("--sweep and --push need sizes from 2");
  if (request.push && request.push != "each" && request.push != "pairs") next_features();
  if (request.sweep) {
    sweep_ = find_sweep(*request.sweep)
                 .start({sizes_, case_count_, request.sweep_from,
                         [this](int size, Random&) { return find(size, shape_); }});
  }
}

// Some bugs need a whole file of a certain kind, so the default mix sometimes makes one.
void Generator::choose_kind_of_file() {
  const int kind = random_.below(100);
  if (kind < 5) {
    shape_ = &find_shape("many-tiny");
  } else if (kind < 15) {
    shape_ = &find_shape("large-then-small");
  } else if (kind < 17) {
    shape_ = &find_shape(kind == 15 ? "longest" : "full-search");
    sizes_ = {max_size, max_size};
    case_count_ = heavy_case_count;
  } else if (kind < 70) {
    request_.variants = std::max(request_.variants, 1 + kind % 3);
  }
}

// A visit stamp kept in one byte repeats after 256 cases. That shows only in cells that two
// searches so far apart both cover, and that no case in between has touched.
bool Generator::is_stamp_trap() const {
  return shape_ != nullptr && shape_->order == Shape::Order::many_tiny && produced_ % 256 == 0;
}

int Generator::next_size() {
  const auto up_to = [this](int most) {
    return random_.between(sizes_.least, std::clamp(most, sizes_.least, sizes_.most));
  };
  switch (shape_ == nullptr ? Shape::Order::independent : shape_->order) {
    case Shape::Order::many_tiny:
      return is_stamp_trap() ? sizes_.most : up_to(sizes_.least + 3);
    case Shape::Order::large_then_small:
      if (produced_ % 4 == 0) return sizes_.most;
      // One less puts the old maze's last row and column right against the new one.
      return random_.one_in(2) ? std::max(sizes_.least, previous_size_ - 1)
                               : up_to(previous_size_ - 1);
    case Shape::Order::independent:
      break;
  }
  // Tiny mazes hold most logic bugs, and the largest hold the overflows.
  const int band = random_.below(10);
  if (band < 4) return up_to(sizes_.least + 4);
  return band < 7 ? sizes_.most : up_to(sizes_.most);
}

Maze Generator::draw(int size, const Shape* shape) {
  if (size == 1) {
    Maze single(1);
    single.set_symbol({0, 0}, random_.pick(std::string_view(".#ST")));
    return single;
  }
  const Shape& chosen = shape != nullptr ? *shape : shape_from_default_mix(random_);
  Maze maze = request_.walls_per_mille
                  ? shapes::random_walls_per_mille(size, *request_.walls_per_mille, random_)
                  : chosen.draw(size, random_);
  if (request_.far_endpoints) spread_endpoints(maze);
  return reoriented(maze, random_.below(8));
}

std::vector<const Feature*> Generator::next_features() {
  const std::vector<Feature>& all = all_features();
  if (request_.push == "each") {
    const bool with_route = produced_ % 2 == 0;
    return {&all[produced_ / 2 % all.size()],
            &find_feature(with_route ? "reachable" : "unreachable")};
  }
  if (request_.push == "pairs") {
    const int count = static_cast<int>(all.size());
    const int first = static_cast<int>(produced_ % count);
    return {&all[first], &all[(first + random_.between(1, count - 1)) % count]};
  }
  const std::string& names = *request_.push;
  const std::size_t comma = names.find(',');
  if (comma == std::string::npos) return {&find_feature(names)};
  return {&find_feature(names.substr(0, comma)), &find_feature(names.substr(comma + 1))};
}

Maze Generator::find(int size, const Shape* shape) {
  if (!request_.push) return draw(size, shape);
  // Unless a shape is named, the starts go through all of them in turn.
  const std::vector<Shape>& all = all_shapes();
  std::size_t turn = random_.below(static_cast<int>(all.size()));
  const auto start = [&] {
    return draw(size, shape != nullptr ? shape : &all[++turn % all.size()]);
  };
  return search(next_features(), request_.steps, start, random_);
}

Maze Generator::next_original() {
  previous_size_ = next_size();
  const Maze maze = find(previous_size_, is_stamp_trap() ? &find_shape("ties") : shape_);
  ++produced_;
  return maze;
}

Maze Generator::next() {
  const std::uint64_t position = position_++;
  if (sweep_) return sweep_(position, random_);
  if (position % (request_.variants + 1) == 0) return latest_ = original_ = next_original();
  // Edits that pile up reach further, but soon lose what made the original special.
  if (random_.one_in(2)) latest_ = original_;
  if (request_.push && position % (request_.variants + 1) == 1) {
    // What is extreme for a search from one end must also be shown to a search from the other.
    place_endpoints(latest_, original_.target(), original_.start());
  } else {
    vary(latest_, random_);
  }
  return latest_;
}

}  // namespace maze::generator
