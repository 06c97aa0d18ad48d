#include "chick/view/pen_inventory.hpp"

namespace chick {
namespace {

std::string key_of(const Ink& ink) { return std::string{"chick/pens/"} + ink.key; }

}  // namespace

bool PenInventory::has(const Ink& ink) const {
  return ink.price == 0 || game_.saved(key_of(ink)).boolean();
}

const Ink& PenInventory::chosen() const {
  const std::string key = game_.saved("chick/pen").text();
  for (const Ink& ink : inks()) {
    if (ink.key == key && has(ink)) return ink;
  }
  return inks()[0];
}

int PenInventory::stars_spent() const {
  int sum = 0;
  for (const Ink& ink : inks()) sum += has(ink) ? ink.price : 0;
  return sum;
}

void PenInventory::choose(const Ink& ink) const {
  if (!has(ink)) game_.save(key_of(ink), true);
  game_.save("chick/pen", ink.key);
}

}  // namespace chick
