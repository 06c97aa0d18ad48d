#include "physics/collision/hash_grid.hpp"

namespace tumble::physics {

void HashGrid::add_to_bucket(Id id) {
  push_on_list(buckets_[bucket_of(entries_[id].place)], id,
               [this](Id each) -> ListLinks& { return entries_[each].in_bucket; });
}

void HashGrid::put(Id id, Rect box) {
  if (id >= entries_.size()) entries_.resize(id + 1);
  if (buckets_.size() < entries_.size()) {
    buckets_.assign(std::bit_ceil(entries_.size() + 15), no_id);
    for (Id each = 0; each < entries_.size(); ++each) {
      if (entries_[each].place.level >= 0) add_to_bucket(each);
    }
  }
  box = bounded(box);
  const Vec2 size = box.size();
  const auto index = std::bit_width(static_cast<std::uint32_t>(std::max(size.x, size.y)));
  const Place place = place_of(box.min, static_cast<int>(index));
  Level& level = levels_[index];
  if (place != entries_[id].place) {
    remove(id);
    entries_[id].place = place;
    add_to_bucket(id);
    push_on_list(level.first, id,
                 [this](Id each) -> ListLinks& { return entries_[each].in_level; });
    ++level.count;
    used_levels_ |= 1U << index;
  }
  entries_[id].box = box;
  // The size is enlarged a little, as the subtraction that gave it may have rounded down.
  level.largest = Rect{{}, level.largest}.including(size * 1.000001F).max;
}

void HashGrid::remove(Id id) {
  if (id >= entries_.size() || entries_[id].place.level < 0) return;
  Place& place = entries_[id].place;
  Level& level = levels_[static_cast<std::size_t>(place.level)];
  take_off_list(buckets_[bucket_of(place)], id,
                [this](Id each) -> ListLinks& { return entries_[each].in_bucket; });
  take_off_list(level.first, id, [this](Id each) -> ListLinks& { return entries_[each].in_level; });
  if (--level.count == 0) {
    level.largest = {};
    used_levels_ &= ~(1U << static_cast<unsigned>(place.level));
  }
  place = {};
}

}  // namespace tumble::physics
