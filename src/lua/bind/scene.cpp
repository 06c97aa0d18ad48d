#include "lua/bind/bind.hpp"
#include "lua/objects.hpp"

namespace tumble::lua::detail {
namespace {

std::pair<Node, std::optional<std::string>> stroke(Scene& scene, const StrokeDef& def) {
  const Stroke made = scene.stroke(def);
  return {static_cast<const Node&>(made), made ? std::nullopt : std::optional{made.refusal}};
}

void bind_scene_defs(Api& api) {
  api.choice<Pointer::Phase>("PointerPhase", {"down", "move", "up", "cancel", "hover"});
  api.record<Pointer>("Pointer")
      .property("phase", &Pointer::phase)
      .property("id", &Pointer::id, "The mouse is 0, and fingers count from 1")
      .property("at", &Pointer::at)
      .property("previous", &Pointer::previous)
      .property("screen", &Pointer::screen)
      .property("delta", &Pointer::delta);
  api.record<JobDef>("JobDef")
      .option("step", &JobDef::step)
      .option("budget", &JobDef::budget)
      .option("unclocked_steps", &JobDef::unclocked_steps)
      .option("on_progress: fun(share: number)", &JobDef::on_progress)
      .option("on_done", &JobDef::on_done);
  api.record<PreloadDef>("PreloadDef")
      .option("assets", &PreloadDef::assets)
      .option("textures", &PreloadDef::textures)
      .option("budget", &PreloadDef::budget)
      .option("on_progress: fun(share: number)", &PreloadDef::on_progress)
      .option("on_done", &PreloadDef::on_done);
}

}  // namespace

Pushed arguments_of(const Scene& scene) {
  return {[&scene](const Stack& stack) {
    const auto* given = scene.find_arguments<ScriptValue>();
    if (given && *given && (*given)->vm.get() == &stack.vm) return (*given)->push(state_of(stack));
    const auto* value = scene.find_arguments<Value>();
    value ? void(push(stack, *value)) : stack.table();
  }};
}

Holding part_of(Scene& scene, void* part) {
  const auto root = std::make_shared<Node>(scene.root());
  return {part, root, [](const void* node) { return static_cast<const Node*>(node)->alive(); },
          static_cast<const void*>(insides_of<Tree>(*root).link.get())};
}

void Convert<Scene>::push(const Stack& stack, const Scene& scene) {
  auto& own = const_cast<Scene&>(scene);  // NOLINT(*-const-cast): callbacks are given it to change.
  stack.object(id_of<Scene>(), part_of(own, &own));
}

void bind_scene(Api& api) {
  const Type<Scene> scene_type =
      api.object<Scene>("Scene",
                        "One screen of a game, with its nodes, physics, timers and input. Its "
                        "callbacks end when it does")
          .property("name", &Scene::name)
          .method("circle(def)", &Scene::circle,
                  "Makes a circle, which is only a picture unless it is given a `body`")
          .method("rect(def)", &Scene::rect,
                  "Makes a rectangle, which is only a picture unless it is given a `body`")
          .method(
              "capsule(def)", &Scene::capsule,
              "Makes a rectangle with half circles for ends, which is only a picture unless it is "
              "given a `body`")
          .method("polygon(def)", &Scene::polygon,
                  "Makes a polygon, which is only a picture unless it is given a `body`")
          .method(
              "line(def)", &Scene::line,
              "Makes a thick line with round ends. If it is given a `body`, that is a chain along "
              "its middle")
          .method("chain(def)", &Scene::chain,
                  "Makes a line whose body is static, unless `body` says otherwise")
          .method(
              "stroke(def): Node?, string?", stroke,
              "Makes drawn points into a solid line. If they cannot be one, it returns nil and the "
              "reason")
          .method("rope(def)", &Scene::rope)
          .method("joint(def)", &Scene::joint)
          .method(
              "shift(offset)", &Scene::shift,
              "Moves every body, node and camera outside the HUD, so that nothing is seen to move. "
              "An endless game uses it to stay near the origin")
          .method("cut(from, to)", &Scene::cut)
          .method(
              "slice(from, to, def?)", &Scene::slice,
              "Cuts each dynamic body that a swipe passes right through, and returns the pieces. A "
              "swipe may come in several calls")
          .method("terrain(def)", &Scene::terrain, "Makes ground that can be dug and filled")
          .method("soft(def)", &Scene::soft, "Makes a soft body")
          .method("liquid(def?)", &Scene::liquid,
                  "Makes a kind of liquid, which has no drops until it is filled or poured")
          .method("outline(image, size?)", &Scene::outline)
          .method("mesh(def)", &Scene::mesh)
          .method("metaballs(def?)", &Scene::metaballs)
          .method("group(def?)", &Scene::group)
          .method("sprite(def)", &Scene::sprite)
          .method("label(def)", &Scene::label)
          .method("curve(def)", &Scene::curve)
          .method("particles(def)", &Scene::particles)
          .method("tile_map(def)", &Scene::tile_map)
          .method("canvas(def)", &Scene::canvas)
          .method("attach(node, body)", &Scene::attach,
                  "Makes a node follow a body of this scene's world")
          .method("panel(def)", &Scene::panel)
          .method("button(def)", &Scene::button, "Makes a button")
          .method("toggle(def)", &Scene::toggle,
                  "Makes an on-off switch, with its text on its left")
          .method("slider(def)", &Scene::slider, "Makes a slider that chooses a number in a range")
          .method("list(def)", &Scene::list,
                  "Makes a scrolling column, row or grid, which keeps only the cells near its view")
          .method("text_field(def)", &Scene::text_field,
                  "Makes a field in which the player types one line of text")
          .method("dialog(def)", &Scene::dialog)
          .property("root", &Scene::root)
          .property("hud", &Scene::hud)
          .property("camera", &Scene::camera)
          .method("add_camera(def)", &Scene::add_camera)
          .property(
              "world",
              [](Scene& scene) { return Held<physics::World>{part_of(scene, &scene.world())}; })
          .method("find(tag): Node?", &Scene::find)
          .method("find_all(tag)", &Scene::find_all)
          .method("set_background(color)", &Scene::set_background)
          .property("time", &Scene::time)
          .property("paused", &Scene::paused, &Scene::set_paused)
          .property("time_scale", &Scene::time_scale, &Scene::set_time_scale)
          .property("pauses_on_turn", &Scene::pauses_on_turn, &Scene::set_pauses_on_turn)
          .method("after(seconds, callback)", &Scene::after)
          .method("every(seconds, callback)", &Scene::every)
          .method("on_tick(callback)", &Scene::on_tick)
          .method(
              "job(def)", &Scene::job,
              "Starts long work that is spread over frames. It goes on while the scene is paused")
          .method("preload(def)", &Scene::preload,
                  "Starts a job that loads assets, one file at each step")
          .method("on_focus(callback: fun(focused: boolean))", &Scene::on_focus)
          .method("on_resize(callback)", &Scene::on_resize)
          .method("on_enter(callback)", &Scene::on_enter)
          .method("on_leave(callback)", &Scene::on_leave);
  bind_scene_input(api, scene_type);
  bind_scene_sounds(api, scene_type);
  bind_scene_defs(api);
}

}  // namespace tumble::lua::detail
