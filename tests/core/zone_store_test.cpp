#include <gtest/gtest.h>

#include <bitset>
#include <deque>

#include "support.hpp"

// clang-format off
#include "lanes/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/zone_store_test.cpp"
#include <hwy/foreach_target.h>
#include "lanes/zone_store-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

struct SomeSlots {
  static constexpr std::uint32_t most = 3;

  SomeSlots(test::Boards& random, int count)
      : size(static_cast<std::uint32_t>(random.between(1, most))) {
    for (Band& band : bands) {
      band = {Vector::none(), Vector::none()};
    }
    for (; count > 0; --count) {
      const auto slot =
          static_cast<std::size_t>(random.between(0, static_cast<int>(size * band_bits) - 1));
      bands[slot / band_bits].regions.insert(slot % band_bits);
      plain.set(slot);
    }
  }

  std::array<Band, most> bands;
  std::bitset<std::size_t{most} * band_bits> plain;
  std::uint32_t size;
};

/// The ids of the fresh zones and then of those that pass the sieves.
std::vector<std::uint64_t> ids_found(const ZoneView& view, const SomeSlots& query) {
  std::vector<Probe> probes;
  probes.reserve(query.size);
  for (std::uint32_t band = 0; band < query.size; ++band) {
    probes.push_back({band, query.bands[band].regions.words()});
  }
  std::vector<const Zone*> found;
  for (const Zone& zone : view.fresh()) {
    found.insert(found.begin(), &zone);
  }
  found.resize(view.has_older() ? view.sift(probes, found, found.size()) : found.size());
  std::vector<std::uint64_t> ids(found.size());
  std::transform(found.begin(), found.end(), ids.begin(),
                 [](const Zone* zone) { return zone->id(); });
  return ids;
}

/// Adds enough zones to fill several blocks, forgets some, and says what is wrong, if anything.
const char* fault_of_store(bool is_shared) {
  test::Boards random(is_shared ? 1 : 2);
  Slabs slabs(0);
  ZoneStore store(slabs, SomeSlots::most, Sieve::By::its_regions);
  if (is_shared) {
    store.share();
  }
  std::deque<std::pair<std::uint64_t, decltype(SomeSlots::plain)>> newest_first;
  for (std::uint64_t id = 0; id < 1700; ++id) {
    if (id == 100 || id == 1400) {
      std::size_t visited = 0;
      store.forget_oldest([&](const Zone& /*zone*/) { ++visited; });
      newest_first.resize(id == 100 ? 0 : newest_first.size() - visited);
    }
    const SomeSlots query(random, random.between(1, 60));
    std::vector<std::uint64_t> wanted;
    for (const auto& [stored, plain] : newest_first) {
      if ((plain & query.plain).none()) {
        wanted.push_back(stored);
      }
    }
    const std::vector<std::uint64_t> found = ids_found(store.view(), query);
    if (!std::is_sorted(found.begin(), found.end(), std::greater()) ||
        !std::includes(found.begin(), found.end(), wanted.begin(), wanted.end(), std::greater())) {
      return "a zone is missing or out of order";
    }
    if (found.size() > wanted.size() + 100) {
      return "too many zones pass";
    }
    const std::uint64_t count = store.view().count();
    const SomeSlots added(random, 40);
    store.add<Form<void, 0>>({added.bands.data(), added.size, 0, id}, 0);
    newest_first.emplace_front(id, added.plain);
    std::vector<std::uint64_t> since;
    store.view().since(
        count, [&](std::span<const Zone> zones) { since.push_back(zones.size() * zones[0].id()); });
    if (since != std::vector{id}) {
      return "the new zone is not the only one since";
    }
  }
  return "";
}

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodit::detail {

TEST(ZoneStore, FindsAllThatNoSlotRulesOutAndFewOthers) {
  for (const InstructionSet set : test::instruction_sets()) {
    EXPECT_STREQ(FLOODIT_BUILD_FOR(set, fault_of_store)(false), "");
    EXPECT_STREQ(FLOODIT_BUILD_FOR(set, fault_of_store)(true), "");
  }
}

}  // namespace floodit::detail
#endif
