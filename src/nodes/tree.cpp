#include "nodes/tree.hpp"

#include <tumble/core/time.hpp>

#include "core/hasher.hpp"
#include "core/wide.hpp"
#include "nodes/stills.hpp"

namespace tumble {
namespace {

/// Drawing recurses once for each level.
constexpr int deepest = 128;
/// A spinning node's rotation is brought back from beyond this, where a float grows coarse.
constexpr float most_degrees = 36000;
/// Pictures that no sprite shows any more, such as regions of an image, are kept up to this many.
constexpr std::size_t spare_pictures = 4096;

constexpr std::size_t block_size = Watched<Pose>::block;

const char* name_of(Kind kind) {
  constexpr std::array names{"group",  "sprite", "rect",    "circle",   "shape", "label", "canvas",
                             "camera", "panel",  "emitter", "tile map", "curve", "rope"};
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace

Tree::Tree(AssetCache& assets, Vec2 design_size, const std::int64_t& clock)
    : assets(assets),
      screen_center(design_size / 2),
      visible{{}, design_size},
      safe(visible),
      clock_(clock),
      hearing_unloads_(assets.unloading.connect([this] { drop_unused_pictures(); })) {
  allocate(Kind::group);
  allocate(Kind::group);
  add(Kind::camera, {});
  poses.change(main_camera).at = screen_center;
}

Tree::~Tree() {
  hearing_unloads_.cancel();
  *link_ = nullptr;
}

void Tree::drop_unused_pictures() {
  std::vector<bool> shown(pictures.size());
  for (std::size_t index = 0; index < looks.size(); ++index) {
    const Look& look = looks[index];
    if (look.kind == Kind::sprite || look.kind == Kind::panel) shown[look.picture] = true;
  }
  pictures.keep_only(shown);
  pictures_kept_ = pictures.in_use();
}

Extras& Tree::extras(std::uint32_t index) {
  if (!looks[index].has_extras) {
    links[index].extras = std::make_unique<Extras>();
    looks.change(index).has_extras = true;
  }
  return *links[index].extras;
}

Driver* Tree::driver(std::uint32_t index) const {
  return looks[index].has_extras ? links[index].extras->driver.get() : nullptr;
}

std::uint32_t Tree::allocate(Kind kind) {
  const std::uint32_t index = slots.allocate();
  if (index == poses.size()) {
    poses.grow();
    last_poses.emplace_back();
    rates.grow();
    looks.grow();
    last_styles.emplace_back();
    links.emplace_back();
  }
  looks.change(index).kind = kind;
  links[index].born = ++made_;
  return index;
}

std::uint32_t Tree::checked_parent(const Node& parent, int height) const {
  if (parent == Node{}) return world_root;
  if (&of(parent) != this) throw Error("a node's parent must be in the same scene");
  for (auto above = index_of(parent); !is_root(above); above = links[above].parent) ++height;
  if (height > deepest) throw Error("nodes can be nested at most {} deep", deepest);
  return index_of(parent);
}

std::uint32_t Tree::add(Kind kind, const Node& parent) {
  const std::uint32_t above = checked_parent(parent, 1);
  const std::uint32_t index = allocate(kind);
  attach(index, above);
  if (kind == Kind::camera) {
    extras(index).content = CameraContent{};
    cameras.push_back(index);
  }
  return index;
}

void Tree::attach(std::uint32_t index, std::uint32_t parent) {
  Extras& above = extras(parent);
  // Sweeps out the leavers before the list grows, for a scene that is never drawn.
  if (above.children.size() == above.children.capacity()) {
    above.children.reserve(2 * children(parent).size());
  }
  if (above.children_tidy && !above.children.empty()) {
    above.children_tidy = links[above.children.back().index].z <= links[index].z;
  }
  looks.change(index);
  links[index].parent = parent;
  links[index].serial = ++attached_;
  above.children.push_back({index, static_cast<std::uint32_t>(attached_)});
  jump(index);
}

int Tree::height_of(std::uint32_t index) {
  int below = 0;
  for (const auto child : children(index)) below = std::max(below, height_of(child.index));
  return below + 1;
}

void Tree::reparent(std::uint32_t index, const Node& parent) {
  if (index <= main_camera) throw Error("a scene's root, HUD and main camera cannot be reparented");
  const std::uint32_t above = checked_parent(parent, height_of(index));
  for (auto ancestor = above; !is_root(ancestor); ancestor = links[ancestor].parent) {
    if (ancestor == index) throw Error("a node cannot go inside itself or its own descendant");
  }
  extras(links[index].parent).children_tidy = false;
  links[index].serial = 0;
  attach(index, above);
}

const std::vector<Extras::Child>& Tree::children(std::uint32_t index) {
  static const std::vector<Extras::Child> none;
  if (!looks[index].has_extras) return none;
  Extras& own = *links[index].extras;
  if (!own.children_tidy) {
    std::erase_if(own.children, [this](Extras::Child child) {
      return static_cast<std::uint32_t>(links[child.index].serial) != child.serial;
    });
    const auto before = [this](Extras::Child a, Extras::Child b) {
      return std::tie(links[a.index].z, links[a.index].serial) <
             std::tie(links[b.index].z, links[b.index].serial);
    };
    // Most often the list is in order but for a few new nodes at its end.
    const auto rest = std::is_sorted_until(own.children.begin(), own.children.end(), before);
    std::sort(rest, own.children.end(), before);
    std::inplace_merge(own.children.begin(), rest, own.children.end(), before);
    own.children_tidy = true;
    if (own.children.size() < Stills::fewest) own.stills.reset();
  }
  return own.children;
}

void Tree::remove(std::uint32_t index) {
  if (index <= main_camera) throw Error("a scene's root, HUD and main camera cannot be removed");
  if (!looks[index].has_extras) return destroy(index);
  if (links[index].dying) return;

  // Each callback may remove this node's ancestors, or move and add nodes beneath it.
  const Node node = handle(index);
  links[index].dying = true;
  try {
    extras(index).removing.emit();
    if (!node.alive()) return;
    for (const Node& child : node.children()) {
      if (node.alive() && child.alive() && child.parent() == node) child.remove();
    }
  } catch (...) {
    if (node.alive()) destroy(index);
    throw;
  }
  if (node.alive()) destroy(index);
}

void Tree::destroy(std::uint32_t index) {
  const Node node = handle(index);
  if (looks[index].has_extras) {
    for (const Node& child : node.children()) {
      if (child.alive()) destroy(index_of(child));
    }
    if (!node.alive()) return;
  }
  const Look look = std::exchange(looks.change(index), {});
  // Destroyed last, since what the node's callbacks and data hold may use the tree.
  Link link = std::move(links[index]);
  links[index] = {.jumped = link.jumped};
  poses.change(index) = rates.change(index) = {};
  if (slots.used(link.parent)) extras(link.parent).children_tidy = false;
  if (look.kind == Kind::camera) std::erase(cameras, index);
  const bool by_image = look.kind == Kind::sprite && !link.tag;
  slots.release(index, name_of(look.kind),
                by_image ? pictures.name_of(look.picture) : Tags::name_of(link.tag), clock_);
  tags.set(link.tag, "", link.born, index);
  if (!link.extras) return;
  link.extras->driver.reset();
  link.extras->silence();
  // The game's data may be in the middle of the very call that removed its node.
  if (link.extras->data.has_value()) removed_.push_back(std::move(link.extras));
}

void Tree::drop_removed() {
  actions.drop_ended();
  // The search looks at every node, so it waits for enough new pictures to pay for that.
  if (pictures.in_use() > spare_pictures + 2 * pictures_kept_ + looks.size() / 8)
    drop_unused_pictures();
  const auto dropped = std::exchange(removed_, {});
}

void Tree::let_go() {
  for (std::uint32_t index = 0; index < slots.size(); ++index) {
    if (looks[index].has_extras) extras(index).silence();
    if (looks[index].has_extras) const std::any data = std::exchange(extras(index).data, {});
  }
  actions.tick();
  ticked.clear();
  drop_removed();
}

bool Tree::is_shown(std::uint32_t index) const {
  return looks[index].visible && (is_root(index) || is_shown(links[index].parent));
}

bool Tree::is_in_hud(std::uint32_t index) const {
  return is_root(index) ? index == hud_root : is_in_hud(links[index].parent);
}

Transform Tree::transform(std::uint32_t index) const {
  const Transform local =
      Transform::of(poses[index].at, direction(poses[index].rotation), looks[index].style.scale);
  return is_root(index) ? local : transform(links[index].parent) * local;
}

Transform Tree::view(std::uint32_t camera, const Transform& placed) const {
  const auto& viewport = std::get<CameraContent>(links[camera].extras->content).viewport;
  return Transform{.origin = viewport ? viewport->center() : screen_center} * placed.inverse();
}

Style& Tree::restyle(std::uint32_t index) {
  Look& look = looks.change(index);
  if (!std::exchange(look.restyled, true)) {
    last_styles[index] = look.style;
    restyled_.push_back(index);
  }
  return look.style;
}

void Tree::jump(std::uint32_t index) {
  if (!std::exchange(links[index].jumped, true)) jumped_.push_back(index);
}

void Tree::remember_poses() {
  for (std::size_t block = 0; block < poses.blocks(); ++block) {
    if (poses.changed(block) != ticks_remembered) continue;
    const std::span now = poses.unwatched(block);
    std::copy(now.begin(), now.end(), &last_poses[block * block_size]);
  }
  ++ticks_remembered;
  for (const std::uint32_t index : restyled_) looks.change(index).restyled = false;
  for (const std::uint32_t index : jumped_) links[index].jumped = false;
  restyled_.clear();
  jumped_.clear();
}

void Tree::land_jumps() {
  for (const std::uint32_t index : jumped_) {
    last_poses[index] = poses[index];
    last_styles[index] = looks[index].style;
  }
}

TUMBLE_WIDE void Tree::apply_rates() {
  const std::uint64_t since = std::exchange(rates_applied_, ticks_remembered);
  const bool wraps = ++steps_ % ticks_per_second == 0;
  has_rates_.resize(poses.blocks());
  for (std::size_t block = 0; block < poses.blocks(); ++block) {
    const std::span now = poses.unwatched(block);
    const std::span rate = rates.unwatched(block);
    if (rates.changed(block) >= since)
      has_rates_[block] = std::any_of(rate.begin(), rate.end(), [](Pose each) {
        return each.at != Vec2{} || each.rotation != 0;
      });
    // Adding nothing turns -0 into 0, so a block that has changed needs it once.
    if (!has_rates_[block] && std::max(poses.changed(block), rates.changed(block)) < since)
      continue;
    if (has_rates_[block]) poses.change(block * block_size);
    for (std::size_t i = 0; i < now.size(); ++i) {
      now[i].at += rate[i].at * tick_seconds;
      now[i].rotation += rate[i].rotation * tick_seconds;
    }
    for (std::size_t i = 0; wraps && i < now.size(); ++i) {
      if (std::abs(now[i].rotation) < most_degrees || rate[i].rotation == 0) continue;
      const float turns = now[i].rotation - std::fmod(now[i].rotation, 360.0F);
      now[i].rotation -= turns;
      last_poses[block * block_size + i].rotation -= turns;
    }
  }
}

std::uint64_t Tree::hash() const {
  Hasher hasher;
  for (std::uint32_t i = 0; i < slots.size(); ++i) {
    if (!slots.used(i)) continue;
    const Look& look = looks[i];
    hasher.word(std::uint64_t{links[i].parent} * 2 + (look.visible ? 1 : 0));
    hasher.point(poses[i].at);
    hasher.point({poses[i].rotation, look.style.opacity});
    hasher.point(look.style.scale);
    hasher.point(look.size);
    hasher.point({look.tint.r * 256 + look.tint.g, look.tint.b * 256 + look.tint.a});
  }
  return hasher.result();
}

}  // namespace tumble
