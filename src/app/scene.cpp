#include <tumble/app/scene.hpp>

#include "app/map_bodies.hpp"
#include "app/scene_state.hpp"
#include "assets/preloader.hpp"
#include "core/polygon.hpp"
#include "nodes/map_state.hpp"
#include "nodes/node_factory.hpp"
#include "nodes/shapes.hpp"
#include "nodes/skin.hpp"
#include "ui/control_factory.hpp"

namespace tumble {
namespace {

/// Makes a shape node with an optional body. `shape` gives the node its picture. `part` returns the
/// collision shape, and is called only if the definition asks for a body.
template <class Def, class Shape, class Part>
Actor make_actor(SceneState& scene_state, const Def& def, Shape shape, Part part) {
  return make_node<Actor>(scene_state.tree, def, [&](const Actor& actor) {
    shape(actor);
    actor.set_color(def.color);
    if constexpr (std::is_same_v<Def, CircleDef> || std::is_same_v<Def, RectDef>) {
      if (!def.image.empty()) become_sprite(actor, def.image, {});
    }
    if (!def.body) return;
    scene_state.attachments.give_body(
        actor,
        {.parts = {{part()}}, .body = *def.body, .velocity = def.velocity, .spin = def.spin});
  });
}

}  // namespace

const std::string& Scene::name() const { return state_.name; }
const std::any& Scene::any_arguments() const { return state_.arguments; }

void Scene::add_to_hash(std::function<std::uint64_t()> hash) {
  if (hash) state_.hashed_play.push_back(std::move(hash));
}

Node Scene::group(const GroupDef& def) {
  return make_node(state_.tree, def, [&](const Node& node) { node.set_size(def.size); });
}

Mesh Scene::mesh(const MeshDef& def) { return make_mesh(state_.tree, def); }
Label Scene::label(const LabelDef& def) { return make_label(state_.tree, def); }
Particles Scene::particles(const ParticlesDef& def) { return make_particles(state_.tree, def); }
Curve Scene::curve(const CurveDef& def) { return make_curve(state_.tree, def); }
Node Scene::canvas(const CanvasDef& def) { return make_canvas(state_.tree, def); }

TileMap Scene::tile_map(const TileMapDef& def) {
  TileMap map = make_tile_map(state_.tree, def);
  try {
    add_map_bodies(state_, map, def);
  } catch (...) {
    map.remove();
    throw;
  }
  return map;
}

Actor Scene::circle(const CircleDef& def) {
  return make_actor(
      state_, def,
      [&](const Node& node) {
        become_disc(node, def.radius);
        set_box_outline(node, def.outline);
      },
      [&] { return physics::Circle{.radius = def.radius}; });
}

Actor Scene::rect(const RectDef& def) {
  return make_actor(
      state_, def,
      [&](const Node& node) {
        become_box(node, def.size, def.corner_radius);
        set_box_outline(node, def.outline);
      },
      [&] { return physics::Box{.size = def.size}; });
}

Actor Scene::capsule(const RectDef& def) {
  return make_actor(
      state_, def,
      [&](const Node& node) {
        become_box(node, def.size, check::largest);
        set_box_outline(node, def.outline);
      },
      [&] { return physics::Capsule{.size = def.size}; });
}

Actor Scene::polygon(const PolygonDef& def) {
  return make_actor(
      state_, def,
      [&](const Node& node) {
        become_polygon(node, def.points, def.outline);
        if (def.image.empty() && def.edge_image.empty() && def.edge_width == 0) return;
        const std::vector<Vec2> ring = simple_polygon(def.points, 1e-3F);
        const Rect box{-node.anchor() * node.size(), (Vec2{1, 1} - node.anchor()) * node.size()};
        become_figure(node, {std::make_shared<Skin>(make_skin(state_.tree, def, box, {&ring, 1})),
                             facets_of(ring)});
      },
      [&] { return physics::Polygon{def.points}; });
}

Actor Scene::line(const LineDef& def) {
  return make_actor(
      state_, def, [&](const Node& node) { become_line(node, def.points, def.width, def.closed); },
      [&] {
        return physics::Chain{def.points, def.closed};
      });
}

Actor Scene::chain(LineDef def) {
  def.body = def.body.value_or(static_body);
  return line(def);
}

Actor Scene::attach(const Node& node, const Body& body) {
  return state_.attachments.attach(node, body);
}

Node Scene::panel(const PanelDef& def) { return make_panel(state_.tree, def); }
Button Scene::button(const ButtonDef& def) { return make_button(state_.controls, def); }
Toggle Scene::toggle(const ToggleDef& def) { return make_toggle(state_.controls, def); }
Slider Scene::slider(const SliderDef& def) { return make_slider(state_.controls, def); }
List Scene::list(const ListDef& def) { return make_list(state_.controls, def); }
Dialog Scene::dialog(const DialogDef& def) { return make_dialog(state_.controls, def); }
TextField Scene::text_field(const TextFieldDef& def) {
  return make_text_field(state_.controls, def);
}

Node Scene::root() const { return state_.tree.handle(Tree::world_root); }
Node Scene::hud() const { return state_.tree.handle(Tree::hud_root); }
Camera Scene::camera() const { return state_.tree.handle<Camera>(Tree::main_camera); }
Camera Scene::add_camera(const CameraDef& def) { return make_camera(state_.tree, def); }
physics::World& Scene::world() { return state_.world; }
void Scene::shift(Vec2 offset) { state_.world.shift(offset); }

Node Scene::find(std::string_view tag) const {
  const Tags::Nodes& nodes = state_.tree.tags.nodes_with(tag);
  return nodes.empty() ? Node{} : state_.tree.handle(nodes.begin()->second);
}

std::vector<Node> Scene::find_all(std::string_view tag) const {
  const Tags::Nodes& nodes = state_.tree.tags.nodes_with(tag);
  std::vector<Node> found;
  found.reserve(nodes.size());
  for (const auto& [born, index] : nodes) found.push_back(state_.tree.handle(index));
  return found;
}

void Scene::set_background(Color color) { state_.background = color; }
void Scene::hold(std::shared_ptr<void> object) { state_.kept.push_back(std::move(object)); }

double Scene::time() const { return static_cast<double>(state_.steps) / ticks_per_second; }
bool Scene::paused() const { return state_.paused; }
void Scene::set_paused(bool paused) { state_.paused = paused; }
float Scene::time_scale() const { return state_.time_scale; }
bool Scene::pauses_on_turn() const { return state_.pauses_on_turn; }
void Scene::set_pauses_on_turn(bool pauses) { state_.pauses_on_turn = pauses; }

void Scene::set_time_scale(float scale) {
  state_.time_scale = check::within("time_scale", scale, 0, 16);
}

Connection Scene::after(float seconds, std::function<void()> callback) {
  return state_.timers.after(seconds, std::move(callback));
}

Connection Scene::every(float seconds, std::function<void()> callback) {
  return state_.timers.every(seconds, std::move(callback));
}

Connection Scene::on_tick(std::function<void()> callback) {
  return state_.tree.ticked.connect(std::move(callback));
}

Connection Scene::job(JobDef def) { return state_.jobs.add(std::move(def)); }

Connection Scene::preload(PreloadDef def) {
  const auto loader =
      std::make_shared<Preloader>(state_.tree.assets, std::move(def.assets), def.textures);
  return state_.jobs.add({[loader] { return loader->step(); }, def.budget,
                          std::move(def.on_progress), std::move(def.on_done)},
                         [loader] { return loader->ready(); });
}

Connection Scene::on_focus(std::function<void(bool)> callback) {
  return state_.focused.connect(std::move(callback));
}

Connection Scene::on_resize(std::function<void()> callback) {
  return state_.resized.connect(std::move(callback));
}

Connection Scene::on_enter(std::function<void()> callback) {
  return state_.entered.connect(std::move(callback));
}

Connection Scene::on_leave(std::function<void()> callback) {
  return state_.left.connect(std::move(callback));
}

}  // namespace tumble
