#include "nodes/tree.hpp"

#include <tumble/core/hasher.hpp>
#include <tumble/core/time.hpp>

#include "nodes/camera_view.hpp"
#include "nodes/driver.hpp"
#include "nodes/kept_nodes.hpp"
#include "nodes/node_callbacks.hpp"
#include "nodes/pose_stepping.hpp"

namespace tumble {
namespace {

/// The deepest that nodes may be nested. There is a limit because drawing recurses for each level.
constexpr int deepest = 128;
/// Whole turns are taken off a spinning node's rotation beyond this, where a float loses precision.
constexpr float most_degrees = 36000;
/// Pictures that no sprite shows any more, such as regions of an image, are kept up to this many.
constexpr std::size_t spare_pictures = 4096;

constexpr std::size_t block_size = TrackedArray<Pose>::block;

/// The component that lists a node's children. A node gets it with its first child.
struct Children {
  std::vector<Child> list;
  /// Whether the list is in drawing order and holds no children that have left.
  bool is_sorted = true;
};

/// Sorts children by z, and then by when they were attached. The keys are copied out first, so that
/// no comparison has to look them up.
void sort_by_z(std::span<Child> children, std::span<const TreeEntry> entries) {
  struct Key {
    std::uint64_t serial;
    int z;
    std::uint32_t index;
  };
  std::vector<Key> keys;
  keys.reserve(children.size());
  for (const Child child : children)
    keys.push_back({entries[child.index].serial, entries[child.index].z, child.index});
  std::sort(keys.begin(), keys.end(), [](const Key& a, const Key& b) {
    return a.z != b.z ? a.z < b.z : a.serial < b.serial;
  });
  for (std::size_t i = 0; i < keys.size(); ++i)
    children[i] = {keys[i].index, static_cast<std::uint32_t>(keys[i].serial)};
}

}  // namespace

Tree::Tree(AssetCache& assets, const Phrases& phrases, Vec2 design_size, const std::int64_t& clock)
    : assets(assets),
      phrases(phrases),
      screen_center(design_size / 2),
      visible{{}, design_size},
      safe(visible),
      clock_(clock),
      hearing_unloads_(assets.unloading.connect([this] { drop_unused_pictures(); })) {
  allocate(Node::node_type);
  allocate(Node::node_type);
  add(Camera::node_type, {});
  poses.change(main_camera).at = screen_center;
}

Tree::~Tree() {
  hearing_unloads_.cancel();
  *link_ = nullptr;
}

void Tree::drop_unused_pictures() {
  std::vector<bool> shown(pictures.size());
  for (std::size_t index = 0; index < looks.size(); ++index) {
    const RenderData& look = looks[index];
    if (look.primitive == Primitive::sprite) shown[look.picture] = true;
  }
  for (const auto& each : kept) {
    const auto node = each.lock();
    if (node && node->parked && node->parked->look.primitive == Primitive::sprite)
      shown[node->parked->look.picture] = true;
  }
  pictures.keep_only(shown);
  pictures_kept_ = pictures.in_use();
}

void Tree::set_type(const Node& node, const NodeType& type, Primitive primitive) {
  change_look(node).primitive = primitive;
  of(node).entries[index_of(node)].type = &type;
}

std::uint32_t Tree::allocate(const NodeType& type) {
  const std::uint32_t index = slots.allocate();
  if (index == poses.size()) {
    poses.grow();
    last_poses.emplace_back();
    rates.grow();
    looks.grow();
    last_styles.emplace_back();
    entries.emplace_back();
  }
  looks.change(index);
  entries[index].type = &type;
  entries[index].born = ++made_;
  return index;
}

std::uint32_t Tree::checked_parent(const Node& parent, int height) const {
  if (parent == Node{}) return world_root;
  if (&of(parent) != this) throw Error("a node's parent must be in the same scene");
  for (auto above = index_of(parent); !is_root(above); above = entries[above].parent) ++height;
  if (height > deepest) throw Error("nodes can be nested at most {} deep", deepest);
  return index_of(parent);
}

std::uint32_t Tree::add(const NodeType& type, const Node& parent) {
  const std::uint32_t above = checked_parent(parent, 1);
  const std::uint32_t index = allocate(type);
  attach(index, above);
  if (&type == &Camera::node_type) {
    get<CameraView>(index);
    cameras.push_back(index);
  }
  return index;
}

void Tree::attach(std::uint32_t index, std::uint32_t parent) {
  auto& above = get<Children>(parent);
  // Children that have left are swept out before the list grows. Drawing does that too, but some
  // scenes are never drawn.
  if (above.list.size() == above.list.capacity()) {
    above.list.reserve(2 * children(parent).size());
  }
  if (above.is_sorted && !above.list.empty()) {
    above.is_sorted = entries[above.list.back().index].z <= entries[index].z;
  }
  looks.change(index);
  entries[index].parent = parent;
  entries[index].serial = ++attached_;
  above.list.push_back({index, static_cast<std::uint32_t>(attached_)});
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
  for (auto ancestor = above; !is_root(ancestor); ancestor = entries[ancestor].parent) {
    if (ancestor == index) throw Error("a node cannot go inside itself or its own descendant");
  }
  unsort_children(entries[index].parent);
  entries[index].serial = 0;
  attach(index, above);
}

void Tree::unsort_children(std::uint32_t index) { get<Children>(index).is_sorted = false; }

const std::vector<Child>& Tree::children(std::uint32_t index) {
  static const std::vector<Child> none;
  auto* found = find<Children>(index);
  if (!found) return none;
  Children& own = *found;
  if (!own.is_sorted) {
    std::erase_if(own.list, [this](Child child) {
      return static_cast<std::uint32_t>(entries[child.index].serial) != child.serial;
    });
    const auto before = [this](Child a, Child b) {
      return std::tie(entries[a.index].z, entries[a.index].serial) <
             std::tie(entries[b.index].z, entries[b.index].serial);
    };
    // Most often the list is in order but for a few new nodes at its end.
    const auto rest = std::is_sorted_until(own.list.begin(), own.list.end(), before);
    sort_by_z({rest, own.list.end()}, entries);
    std::inplace_merge(own.list.begin(), rest, own.list.end(), before);
    own.is_sorted = true;
  }
  return own.list;
}

void Tree::remove(std::uint32_t index) {
  if (index <= main_camera) throw Error("a scene's root, HUD and main camera cannot be removed");
  if (!looks[index].has_components) return destroy(index);
  if (entries[index].dying) return;

  // Each callback may remove this node's ancestors, or move and add nodes beneath it.
  const Node node = handle(index);
  entries[index].dying = true;
  try {
    if (auto* callbacks = find<NodeCallbacks>(index)) callbacks->removing.emit();
    if (!node.alive()) return;
    for (const Node& child : node.children()) {
      if (node.alive() && child.alive() && child.parent() == node) child.remove();
    }
    if (const auto driver = node.alive() ? components_.share<Driver>(index) : nullptr)
      driver->removing();
  } catch (...) {
    if (node.alive()) destroy(index);
    throw;
  }
  if (node.alive()) destroy(index);
}

void Tree::destroy(std::uint32_t index) {
  const Node node = handle(index);
  if (looks[index].has_components) {
    entries[index].dying = true;
    for (const Node& child : node.children()) {
      if (child.alive()) destroy(index_of(child));
    }
    if (!node.alive()) return;
  }
  const std::shared_ptr<KeptNode> keeper = index < kept.size() ? kept[index].lock() : nullptr;
  if (keeper) {
    const TreeEntry& own = entries[index];
    keeper->parked = {looks[index],
                      own,
                      poses[index],
                      rates[index],
                      std::string{Tags::name_of(own.tag)},
                      handle(own.parent),
                      entries[own.parent].dying};
  }
  const RenderData look = std::exchange(looks.change(index), {});
  TreeEntry entry = std::exchange(entries[index], {.jumped = entries[index].jumped});
  poses.change(index) = rates.change(index) = {};
  if (slots.used(entry.parent)) unsort_children(entry.parent);
  if (entry.type == &Camera::node_type) std::erase(cameras, index);
  const bool by_image = look.primitive == Primitive::sprite && !entry.tag;
  const std::string_view name =
      by_image ? pictures.name_of(look.picture) : Tags::name_of(entry.tag);
  keeper ? slots.park(index, entry.type->name, name, clock_)
         : slots.release(index, entry.type->name, name, clock_);
  tags.set(entry.tag, "", entry.born, index);
  if (!look.has_components) return;
  const auto driver = components_.share<Driver>(index);
  if (!keeper) {
    clear_components(index);
  } else if (const auto* callbacks = components_.find<NodeCallbacks>(index)) {
    callbacks->stop();
  }
  if (driver) driver->removed();
}

void Tree::clear_components(std::uint32_t index) {
  // Freeing the game's data is deferred, as one of its own methods may have removed the node.
  if (auto data = components_.share<NodeData>(index)) removed_data_.push_back(std::move(data));
  // Components are destroyed last, because what their callbacks have captured may use the tree from
  // a destructor.
  components_.clear(index);
}

void Tree::free_parked(const Node& node) {
  Tree* tree = *node.handle_.link;
  if (!tree) return;
  tree->slots.free_parked(index_of(node));
  tree->clear_components(index_of(node));
}

void Tree::unpark(std::span<KeptNode* const> nodes) {
  // NOLINTBEGIN(bugprone-unchecked-optional-access): every one of the nodes is parked.
  for (const KeptNode* each : nodes) {
    const std::uint32_t index = index_of(each->node);
    slots.unpark(index);
    looks.change(index) = each->parked->look;
    looks.change(index).restyled = false;
    poses.change(index) = each->parked->pose;
    rates.change(index) = each->parked->rate;
  }
  const auto parent_of = [](const KeptNode* each) {
    return each->parked->parent.alive() ? index_of(each->parked->parent) : world_root;
  };
  // The parents' lists may still name these nodes, and are swept while no serial matches.
  for (const KeptNode* each : nodes) children(parent_of(each));
  for (KeptNode* each : nodes) {
    const std::uint32_t index = index_of(each->node);
    const TreeEntry& old = each->parked->entry;
    TreeEntry& entry = entries[index];
    entry = {old.serial, old.born, old.type, nullptr, parent_of(each), old.z, false, entry.jumped};
    tags.set(entry.tag, each->parked->tag, entry.born, index);
    get<Children>(entry.parent).list.push_back({index, static_cast<std::uint32_t>(entry.serial)});
    unsort_children(entry.parent);
    if (entry.type == &Camera::node_type) cameras.push_back(index);
    jump(index);
    each->parked.reset();
  }
  // NOLINTEND(bugprone-unchecked-optional-access)
}

void Tree::drop_removed() {
  actions.drop_ended();
  // Finding unused pictures visits every node, so it waits until there are enough new pictures to
  // be worth the cost.
  if (pictures.in_use() > spare_pictures + 2 * pictures_kept_ + looks.size() / 8)
    drop_unused_pictures();
  const auto dropped = std::exchange(removed_data_, {});
}

void Tree::let_go() {
  for (std::uint32_t index = 0; index < slots.size(); ++index) {
    set<NodeCallbacks>(index, nullptr);
    if (auto* target = find<PressTarget>(index)) target->pressed.clear();
    set<FrameListeners>(index, nullptr);
    set<NodeData>(index, nullptr);
  }
  actions.tick();
  ticked.clear();
  input_ticked.clear();
  drop_removed();
}

bool Tree::is_shown(std::uint32_t index) const {
  return looks[index].visible && (is_root(index) || is_shown(entries[index].parent));
}

bool Tree::is_in_hud(std::uint32_t index) const {
  return is_root(index) ? index == hud_root : is_in_hud(entries[index].parent);
}

Transform Tree::transform(std::uint32_t index) const {
  const Transform local =
      Transform::of(poses[index].at, direction(poses[index].rotation), looks[index].style.scale);
  return is_root(index) ? local : transform(entries[index].parent) * local;
}

Transform Tree::view(std::uint32_t camera, const Transform& placed) const {
  const auto& viewport = find<CameraView>(camera)->viewport;
  return Transform{.origin = viewport ? viewport->center() : screen_center} * placed.inverse();
}

Style& Tree::restyle(std::uint32_t index) {
  RenderData& look = looks.change(index);
  if (!std::exchange(look.restyled, true)) {
    last_styles[index] = look.style;
    restyled_.push_back(index);
  }
  return look.style;
}

void Tree::jump(std::uint32_t index) {
  if (!std::exchange(entries[index].jumped, true)) jumped_.push_back(index);
}

void Tree::remember_poses() {
  for (std::size_t block = 0; block < poses.blocks(); ++block) {
    if (poses.changed(block) != ticks_remembered) continue;
    const std::span now = poses.untracked(block);
    // glibc copies over 2 KB with `rep movsb`, which on AMD's processors is eight times as slow for
    // some pairs of addresses.
    constexpr std::size_t piece = 128;
    for (std::size_t i = 0; i < now.size(); i += piece)
      std::copy_n(&now[i], std::min(piece, now.size() - i), &last_poses[block * block_size + i]);
  }
  ++ticks_remembered;
  for (const std::uint32_t index : restyled_) looks.change(index).restyled = false;
  for (const std::uint32_t index : jumped_) entries[index].jumped = false;
  restyled_.clear();
  jumped_.clear();
}

void Tree::land_jumps() {
  for (const std::uint32_t index : jumped_) {
    last_poses[index] = poses[index];
    last_styles[index] = looks[index].style;
  }
}

void Tree::apply_rates() {
  const std::uint64_t since = std::exchange(rates_applied_, ticks_remembered);
  const bool wraps = ++steps_ % ticks_per_second == 0;
  has_rates_.resize(poses.blocks());
  for (std::size_t block = 0; block < poses.blocks(); ++block) {
    const std::span now = poses.untracked(block);
    const std::span rate = rates.untracked(block);
    if (rates.changed(block) >= since)
      has_rates_[block] = std::any_of(rate.begin(), rate.end(), [](Pose each) {
        return each.at != Vec2{} || each.rotation != 0;
      });
    // Adding a zero rate turns -0 into 0, so even a block with no rates is run once after it
    // changes.
    if (!has_rates_[block] && std::max(poses.changed(block), rates.changed(block)) < since)
      continue;
    if (has_rates_[block]) poses.change(block * block_size);
    step_poses(now, rate.data());
    for (std::size_t i = 0; wraps && i < now.size(); ++i) {
      if (std::abs(now[i].rotation) < most_degrees || rate[i].rotation == 0) continue;
      const float turns = now[i].rotation - std::fmod(now[i].rotation, 360.0F);
      now[i].rotation -= turns;
      last_poses[block * block_size + i].rotation -= turns;
    }
  }
}

// Which index a node has may depend on when a script's snapshot was collected, so none is hashed.
std::uint64_t Tree::hash() const {
  std::uint64_t sum = 0;
  for (std::uint32_t i = 0; i < slots.size(); ++i) {
    if (!slots.used(i)) continue;
    const RenderData& look = looks[i];
    Hasher hasher;
    hasher.word(entries[i].born);
    hasher.word(entries[entries[i].parent].born * 2 + (look.visible ? 1 : 0));
    hasher.point(poses[i].at);
    hasher.point({poses[i].rotation, look.style.opacity});
    hasher.point(look.style.scale);
    hasher.point(look.size);
    hasher.point({look.tint.r * 256 + look.tint.g, look.tint.b * 256 + look.tint.a});
    sum += hasher.result();
  }
  return sum;
}

}  // namespace tumble
