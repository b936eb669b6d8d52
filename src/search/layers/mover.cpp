#include "search/layers/mover.hpp"

#include <algorithm>

namespace floodit::detail::layers {

void append_after(Runs touched, Exits move, std::vector<Place>& runs) {
  const std::size_t begin = runs.size();
  // Where one run ends and the next begins, both edges go.
  const auto toggle = [&](Place edge) {
    if (runs.size() > begin && runs.back() == edge) {
      runs.pop_back();
    } else {
      runs.push_back(edge);
    }
  };
  std::size_t next = 0;
  for (const Exit exit : move) {
    for (; next < touched.size() && touched[next] <= exit.place(); ++next) {
      toggle(touched[next]);
    }
    toggle(exit.place());
    runs.push_back(exit.place() + 1);
  }
  for (; next < touched.size(); ++next) {
    toggle(touched[next]);
  }
}

Mover::Mover(const RegionGraph& graph, const Arms& arms) : graph_(graph), arms_(arms) {
  std::vector<Place>& places = places_of_.items;
  places.reserve(graph.size());
  for (Color color = 0; color < graph.color_count(); ++color) {
    const std::size_t begin = places.size();
    for (const Region region : graph.regions_of(color)) {
      places.push_back(arms.place_of[region]);
    }
    std::sort(places.data() + begin, places.data() + places.size());
    places_of_.close();
  }
}

bool Mover::begin(Region start, Meter& meter) {
  // The start and its neighbours are touched before any move.
  std::vector<Exit> given = {{0, arms_.place_of[start]}};
  for (const Region region : graph_.neighbors(start)) {
    given.emplace_back(0, arms_.place_of[region]);
  }
  std::sort(given.begin(), given.end());
  std::vector<Place> touched;
  append_after({}, given, touched);
  return play(touched, {}, given, meter);
}

bool Mover::play(Runs after, Exits exits, Exits move, Meter& meter) {
  touched_.assign(after.begin(), after.end());
  find_exits(exits, move);
  while (meter.spend(32 + 16 * exits_.size())) {
    const Exits finishing = finishing_move();
    if (finishing.empty()) {
      return true;
    }
    spare_runs_.clear();
    append_after(touched_, finishing, spare_runs_);
    touched_.swap(spare_runs_);
    find_exits(exits_, finishing);
  }
  return false;
}

void Mover::find_exits(Exits before, Exits move) {
  spare_exits_.clear();
  for (const Exit exit : before) {
    if (!contains(touched_, exit.place())) {
      spare_exits_.push_back(exit);
    }
  }
  for (const Exit gained : move) {
    const Region region = arms_.region_at[gained.place()];
    for (const Region neighbor : graph_.neighbors(region)) {
      if (const Place place = arms_.place_of[neighbor]; !contains(touched_, place)) {
        spare_exits_.emplace_back(graph_.color(region), place);
      }
    }
  }
  std::sort(spare_exits_.begin(), spare_exits_.end());
  spare_exits_.erase(std::unique(spare_exits_.begin(), spare_exits_.end()), spare_exits_.end());
  exits_.swap(spare_exits_);
}

bool Mover::is_all_touched(Color color) const {
  const std::span<const Place> places = places_of_[color];
  if (places.back() >= touched_.back()) {
    return false;
  }
  for (std::size_t edge = 0; edge < touched_.size(); edge += 2) {
    const Place gap_begin = edge == 0 ? 0 : touched_[edge - 1];
    const auto first = std::lower_bound(places.begin(), places.end(), gap_begin);
    if (first != places.end() && *first < touched_[edge]) {
      return false;
    }
  }
  return true;
}

Exits Mover::finishing_move() const {
  for (Exits rest = exits_; !rest.empty();) {
    if (const Exits move = take_move(rest);
        is_all_touched(move[0].color()) && move[0].color() != graph_.goal()) {
      return move;
    }
  }
  return {};
}

}  // namespace floodit::detail::layers
