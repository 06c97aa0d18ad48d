#include "app/body_attachments.hpp"

#include "nodes/driver.hpp"
#include "physics/scene_hooks.hpp"

namespace tumble {
namespace {

class BodyDriver : public Driver {
 public:
  BodyDriver(BodyAttachments& attachments, Node node, Body body)
      : attachments_(attachments), node_(std::move(node)), body_(std::move(body)) {}
  ~BodyDriver() override { body_.remove(); }

  void moved(bool teleported) override {
    const Vec2 at = attachments_.world_pose(node_).at;
    teleported ? body_.teleport(at) : body_.move_to(at);
  }
  void turned() override { body_.turn_to(attachments_.world_pose(node_).rotation); }
  void tagged(std::string_view tag) override { physics::set_tag(body_, tag); }
  Vec2 velocity() const override { return body_.velocity(); }
  void set_velocity(Vec2 velocity) override { body_.set_velocity(velocity); }
  float spin() const override { return body_.spin(); }
  void set_spin(float spin) override { body_.set_spin(spin); }

  const Body& body() const { return body_; }
  void give_up_body() { body_ = {}; }

  std::function<void(Body, const Contact&)> with_actor(
      physics::TouchCallback<Actor> callback) const {
    return [&attachments = attachments_, callback = std::move(callback)](const Body& other,
                                                                         const Contact& contact) {
      callback(attachments.actor_of(other), contact);
    };
  }

 private:
  BodyAttachments& attachments_;
  Node node_;
  Body body_;
};

BodyDriver* driver_of(const Node& node) {
  return static_cast<BodyDriver*>(Tree::find<Driver>(node));
}

const BodyDriver& required_driver(const Node& node) {
  if (const BodyDriver* driver = driver_of(node)) return *driver;
  throw Error("this node has no body; give it one with `body`, such as `dynamic` or `sensor`");
}

}  // namespace

BodyAttachments::BodyAttachments(Tree& tree, physics::World& world) : tree_(tree), world_(world) {
  physics::on_moved(world, [this] {
    for (Pair& pair : pairs_) {
      if (pair.body.alive()) follow(pair);
    }
  });
  // Removing an attached body removes its node, so that `on_remove` runs while both still exist.
  physics::intercept_removals(world, [this](const Body& body) {
    const std::uint32_t slot = physics::slot_of(body);
    if (slot >= pairs_.size() || pairs_[slot].body != body || !pairs_[slot].node.alive())
      return false;
    Node{pairs_[slot].node}.remove();
    return true;
  });
}

Actor BodyAttachments::attach(const Node& node, const Body& body) {
  if (&Tree::of(node) != &tree_ || !physics::is_in(body, world_)) {
    throw Error("the node and the body must both be in this scene");
  }
  const std::uint32_t index = Tree::index_of(node);
  if (Tree::is_root(index)) throw Error("a scene's root and HUD cannot have bodies");
  if (driver_of(node)) throw Error("this node already has a body");
  pairs_.resize(std::max<std::size_t>(pairs_.size(), physics::slot_of(body) + 1));
  Pair& pair = pairs_[physics::slot_of(body)];
  Node stand_in;
  if (pair.body == body) {
    if (!pair.stand_in) throw Error("this body already has a node; make others its children");
    stand_in = pair.node;
    driver_of(stand_in)->give_up_body();
    Tree::set<Driver>(stand_in, nullptr);
  }

  if (node.tag().empty()) node.set_tag(body.tag());
  physics::set_tag(body, node.tag());
  pair = {node, body};
  tree_.rates.change(index) = {};
  tree_.set<Driver>(index, std::make_shared<BodyDriver>(*this, node, body));
  follow(pair);
  tree_.jump(index);
  auto actor = tree_.handle<Actor>(index);
  stand_in.remove();
  return actor;
}

Actor BodyAttachments::actor_of(const Body& body) {
  const std::uint32_t slot = physics::slot_of(body);
  if (slot < pairs_.size() && pairs_[slot].body == body) {
    return tree_.handle<Actor>(Tree::index_of(pairs_[slot].node));
  }
  Actor stand_in = attach(tree_.add_group({}), body);
  pairs_[slot].stand_in = true;
  return stand_in;
}

void BodyAttachments::carry_children() {
  for (const Pair& pair : pairs_) {
    if (!pair.body.alive() || pair.body.type() == BodyType::dynamic) continue;
    const std::uint32_t parent = tree_.entries[Tree::index_of(pair.node)].parent;
    if (Tree::is_root(parent)) continue;
    const Pose now = world_pose(tree_.handle(parent));
    if (now.at == pair.parent_pose.at && now.rotation == pair.parent_pose.rotation) continue;
    driver_of(pair.node)->moved(false);
    driver_of(pair.node)->turned();
  }
}

// Bodies are placed in the root's space, so moving the root moves the picture and not the physics.
Pose BodyAttachments::world_pose(const Node& node) const {
  std::uint32_t index = Tree::index_of(node);
  Pose pose = tree_.poses[index];
  for (index = tree_.entries[index].parent; !Tree::is_root(index);
       index = tree_.entries[index].parent) {
    const Pose& above = tree_.poses[index];
    pose = {above.at + rotated(pose.at * tree_.looks[index].style.scale, above.rotation),
            above.rotation + pose.rotation};
  }
  return pose;
}

void BodyAttachments::follow(Pair& pair) {
  const physics::BodyPose found = physics::pose_of(pair.body);
  const std::uint32_t index = Tree::index_of(pair.node);
  if (std::exchange(pair.teleports, found.teleports) != found.teleports) tree_.jump(index);
  Pose& pose = tree_.poses.change(index);
  pose = {found.at, found.rotation};
  const std::uint32_t parent = tree_.entries[index].parent;
  if (Tree::is_root(parent)) return;
  const Transform root =
      tree_.transform(tree_.is_in_hud(index) ? Tree::hud_root : Tree::world_root);
  pair.parent_pose = world_pose(tree_.handle(parent));
  pose = {tree_.transform(parent).inverse().point(root.point(pose.at)),
          pose.rotation - pair.parent_pose.rotation};
}

bool Actor::has_body() const { return driver_of(*this) != nullptr; }
Body Actor::body() const { return required_driver(*this).body(); }

Connection Actor::on_touch(std::string_view tag, physics::TouchCallback<Actor> callback) const {
  return body().on_touch(tag, required_driver(*this).with_actor(std::move(callback)));
}

Connection Actor::on_separate(std::string_view tag, physics::TouchCallback<Actor> callback) const {
  return body().on_separate(tag, required_driver(*this).with_actor(std::move(callback)));
}

}  // namespace tumble
