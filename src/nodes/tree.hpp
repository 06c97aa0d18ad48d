#pragma once

#include <memory>
#include <vector>

#include <tumble/nodes/camera.hpp>

#include "core/signal.hpp"
#include "core/slots.hpp"
#include "core/transform.hpp"
#include "data/phrases.hpp"
#include "nodes/action_step.hpp"
#include "nodes/component_stores.hpp"
#include "nodes/docks.hpp"
#include "nodes/node_type.hpp"
#include "nodes/pictures.hpp"
#include "nodes/tags.hpp"
#include "nodes/tracked_array.hpp"

namespace tumble {

/// What the batched loops can draw for a node from its `Look` alone.
enum class Primitive : std::uint8_t { none, sprite, box, disc };

/// Also used for rates: a velocity and a spin.
struct Pose {
  Vec2 at{};
  float rotation = 0;
};

struct Style {
  Vec2 scale{1, 1};
  float opacity = 1;
};

/// All that drawing a plain sprite or box reads, besides its poses.
struct Look {
  Style style{};
  Vec2 size{};
  Vec2 anchor{0.5F, 0.5F};
  Color color{};
  Color tint{};
  float corner_radius = 0;
  std::uint32_t picture = 0;
  Primitive primitive = Primitive::none;
  bool visible = true;
  /// Whether its style changed in this step, so that `last_styles` applies.
  bool restyled = false;
  /// Whether the node has ever had a component. One that has not is called plain.
  bool has_components = false;
};

struct TreeEntry {
  /// Counts up with each node attached; it orders siblings of equal z.
  std::uint64_t serial = 0;
  /// Counts up with each node made; it orders the nodes that have one tag.
  std::uint64_t born = 0;
  const NodeType* type = nullptr;
  Tags::Tag tag = nullptr;
  std::uint32_t parent = 0;
  int z = 0;
  bool dying = false;
  bool jumped = false;
};

struct Child {
  std::uint32_t index;
  /// The low half of the child's serial. If that has changed, the child has left.
  std::uint32_t serial;
};

/// A scene's nodes, in packed arrays that share one index. A callback can make the arrays grow or
/// free any slot, so no reference into them is kept across one.
class Tree {
 public:
  static constexpr const char* noun = "scene";
  /// Every tree has these three for life.
  static constexpr std::uint32_t world_root = 0;
  static constexpr std::uint32_t hud_root = 1;
  static constexpr std::uint32_t main_camera = 2;

  /// `clock` is the game's tick, for messages.
  Tree(AssetCache& assets, const Phrases& phrases, Vec2 design_size, const std::int64_t& clock);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree();

  static Tree& of(const Node& node) { return owner_of(node.handle_, &Tree::slots, "node"); }
  static std::uint32_t index_of(const Node& node) { return node.handle_.index; }
  static const Look& look(const Node& node) { return of(node).looks[index_of(node)]; }
  static Look& change_look(const Node& node) { return of(node).looks.change(index_of(node)); }
  static const NodeType& type_of(const Node& node) {
    return *of(node).entries[index_of(node)].type;
  }
  static void set_type(const Node& node, const NodeType& type, Primitive primitive = {});

  /// Returns the node's component of this type, or null if it has none.
  template <class Component>
  Component* find(std::uint32_t index) const {
    return looks[index].has_components ? components_.find<Component>(index) : nullptr;
  }
  template <class Component>
  static Component* find(const Node& node) {
    return of(node).find<Component>(index_of(node));
  }
  /// As `find`, for a caller that needs the component to outlast a callback.
  template <class Component>
  static std::shared_ptr<Component> share(const Node& node) {
    return of(node).components_.share<Component>(index_of(node));
  }
  /// Returns the node's component of this type, which is made if the node has none.
  template <class Component>
  Component& get(std::uint32_t index) {
    if (!find<Component>(index)) set<Component>(index, std::make_shared<Component>());
    return *find<Component>(index);
  }
  template <class Component>
  static Component& get(const Node& node) {
    return of(node).get<Component>(index_of(node));
  }
  /// Gives the node a component, which is destroyed with it. Null takes the component away.
  template <class Component>
  void set(std::uint32_t index, std::type_identity_t<std::shared_ptr<Component>> component) {
    if (component && !looks[index].has_components) looks.change(index).has_components = true;
    components_.set(index, std::move(component));
  }
  template <class Component>
  static void set(const Node& node, std::type_identity_t<std::shared_ptr<Component>> component) {
    of(node).set<Component>(index_of(node), std::move(component));
  }

  template <class Handle = Node>
  Handle handle(std::uint32_t index) const {
    Handle node;
    static_cast<Node&>(node).handle_ = {link_, index, slots.generation(index)};
    return node;
  }

  /// An empty parent means the world's root.
  std::uint32_t add(const NodeType& type, const Node& parent);
  Node add_group(const Node& parent) { return handle(add(Node::node_type, parent)); }
  void remove(std::uint32_t index);
  void reparent(std::uint32_t index, const Node& parent);
  /// In drawing order. Valid until the next change to the tree.
  const std::vector<Child>& children(std::uint32_t index);
  /// Call it when the `z` of one of the node's children has changed, or a child has left.
  void unsort_children(std::uint32_t index);
  static bool is_root(std::uint32_t index) { return index <= hud_root; }
  bool is_shown(std::uint32_t index) const;
  bool is_in_hud(std::uint32_t index) const;
  /// From a node's own space to its root's, as of the latest tick.
  Transform transform(std::uint32_t index) const;
  /// From the world to the screen, for a camera placed so.
  Transform view(std::uint32_t camera, const Transform& placed) const;

  /// The style to change, once the old one is noted for frames in between.
  Style& restyle(std::uint32_t index);
  /// No frame will show this node on its way from the last tick.
  void jump(std::uint32_t index);
  /// Starts a tick: what is here now is what frames will move from.
  void remember_poses();
  /// Call before drawing.
  void land_jumps();
  void apply_rates();
  /// Destroys the data, actions and pictures that nodes have left behind. Call it when no callback
  /// is running.
  void drop_removed();
  /// Destroys all that the game has hung on the nodes, while the nodes are still there.
  void let_go();
  /// Returns a hash of how every node is placed and tinted.
  std::uint64_t hash() const;
  /// Of play, as a frame this far between ticks shows it.
  double seconds(float between) const { return (steps_ - 1.0 + between) / ticks_per_second; }

  AssetCache& assets;
  const Phrases& phrases;
  Pictures pictures{assets};
  /// Where the main camera's position appears.
  Vec2 screen_center;
  Rect visible;
  Rect safe;

  /// Counts the calls of `remember_poses`.
  std::uint64_t ticks_remembered = 0;
  Slots slots;
  TrackedArray<Pose> poses{ticks_remembered};
  std::vector<Pose> last_poses;
  TrackedArray<Pose> rates{ticks_remembered};
  TrackedArray<Look> looks{ticks_remembered};
  std::vector<Style> last_styles;
  std::vector<TreeEntry> entries;
  /// In drawing order.
  std::vector<std::uint32_t> cameras;

  Tags tags;
  RunningActions actions;
  Signal<> ticked;
  /// After physics, for cameras and particles.
  Signal<> settled;
  Docks docks;

 private:
  std::uint32_t allocate(const NodeType& type);
  std::uint32_t checked_parent(const Node& parent, int height) const;
  void attach(std::uint32_t index, std::uint32_t parent);
  int height_of(std::uint32_t index);
  void destroy(std::uint32_t index);
  void drop_unused_pictures();

  std::shared_ptr<Tree*> link_ = std::make_shared<Tree*>(this);
  const std::int64_t& clock_;
  ComponentStores components_;
  Connection hearing_unloads_;
  std::uint64_t made_ = 0;
  std::uint64_t attached_ = 0;
  std::uint32_t steps_ = 0;
  /// When `apply_rates` last ran, and for each block, whether it had any rate then.
  std::uint64_t rates_applied_ = 0;
  std::vector<bool> has_rates_;
  std::vector<std::uint32_t> restyled_;
  std::vector<std::uint32_t> jumped_;
  /// The `NodeData` of nodes that have been removed since `drop_removed`.
  std::vector<std::shared_ptr<void>> removed_data_;
  /// How many pictures were left when the unused were last dropped.
  std::size_t pictures_kept_ = 0;
};

}  // namespace tumble
