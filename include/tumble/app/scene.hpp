#pragma once

#include <functional>
#include <memory>

#include <tumble/app/actor.hpp>
#include <tumble/app/job.hpp>
#include <tumble/app/rope.hpp>
#include <tumble/app/stroke.hpp>
#include <tumble/core/error.hpp>
#include <tumble/nodes/camera.hpp>
#include <tumble/nodes/curve.hpp>
#include <tumble/nodes/particles.hpp>
#include <tumble/nodes/pen.hpp>
#include <tumble/nodes/sprite.hpp>
#include <tumble/nodes/tile_map.hpp>
#include <tumble/physics/world.hpp>
#include <tumble/ui/button.hpp>
#include <tumble/ui/dialog.hpp>
#include <tumble/ui/list.hpp>
#include <tumble/ui/slider.hpp>
#include <tumble/ui/text_field.hpp>
#include <tumble/ui/toggle.hpp>

namespace tumble {

class SceneState;

/// One screen of a game: its nodes, its physics world, its timers and its input. Only the scene on
/// top of the stack ticks and hears input. Its callbacks go with it, so they may capture it by
/// reference.
class Scene {
 public:
  explicit Scene(SceneState& scene_state) : state_(scene_state) {}
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  /// Returns the name that `Game::scene` gave it.
  const std::string& name() const;
  /// Returns the value that `Game::go` or `Game::push` gave this scene. It is an `Error` if the
  /// scene was given none, or one of another type.
  template <class T>
  const T& arguments() const {
    if (const T* given = find_arguments<T>()) return *given;
    throw Error("scene \"{}\" was not given arguments of the type that it reads", name());
  }
  /// As `arguments`, but returns null where that is an error.
  template <class T>
  const T* find_arguments() const {
    return std::any_cast<T>(&any_arguments());
  }

  Node group(const GroupDef& def = {});
  Sprite sprite(const SpriteDef& def);
  Label label(const LabelDef& def);
  Curve curve(const CurveDef& def);
  Particles particles(const ParticlesDef& def);
  /// With the bodies that its properties ask for.
  TileMap tile_map(const TileMapDef& def);
  /// A node that draws itself with a pen.
  Node canvas(const CanvasDef& def);
  Actor circle(const CircleDef& def);
  Actor rect(const RectDef& def);
  Actor polygon(const PolygonDef& def);
  Actor line(const LineDef& def);
  /// As a line, but static unless `body` says otherwise.
  Actor chain(LineDef def);
  /// Makes what a hand drew solid.
  Stroke stroke(const StrokeDef& def);
  Rope rope(const RopeDef& def);
  /// Cuts each rope where this swipe crosses it, and returns how many.
  int cut(Vec2 from, Vec2 to);
  /// Makes `node` follow `body`, which must be in this scene's world. Each can have one other.
  Actor attach(const Node& node, const Body& body);

  Node panel(const PanelDef& def);
  Button button(const ButtonDef& def);
  Toggle toggle(const ToggleDef& def);
  Slider slider(const SliderDef& def);
  List list(const ListDef& def);
  TextField text_field(const TextFieldDef& def);
  Dialog dialog(const DialogDef& def);

  /// The parent of all that cameras show.
  Node root() const;
  /// The parent of what stays put on the screen, over everything else.
  Node hud() const;
  /// Until it is moved, the world and the screen have the same coordinates.
  Camera camera() const;
  Camera add_camera(const CameraDef& def);
  /// For joints, queries and compound bodies.
  physics::World& world();

  /// The oldest node with this tag, or an empty handle.
  Node find(std::string_view tag) const;
  /// Every node with this tag, oldest first.
  std::vector<Node> find_all(std::string_view tag) const;

  /// A background that is not opaque lets the scenes below show through, as for a pause menu.
  void set_background(Color color);
  /// Makes an object that lives as long as the scene, for its callbacks to share.
  template <class T, class... Arguments>
  T& keep(Arguments&&... arguments) {
    auto object = std::make_shared<T>(std::forward<Arguments>(arguments)...);
    hold(object);
    return *object;
  }

  /// Adds to the state hash some play that lives outside the scene's world and `Game::state`, such
  /// as a `physics::World` of the game's own. The function returns a hash of it when asked.
  void add_to_hash(std::function<std::uint64_t()> hash);

  /// Seconds of play, which stand still while it is paused or covered.
  double time() const;
  /// A paused scene runs no timers, actions, `on_tick` or physics, but still hears input.
  bool paused() const;
  void set_paused(bool paused);
  /// From 0 to 16. Ticks come more or less often, each of 1/60 s, so slow motion changes no result.
  float time_scale() const;
  void set_time_scale(float scale);

  Connection after(float seconds, std::function<void()> callback);
  Connection every(float seconds, std::function<void()> callback);
  Connection on_tick(std::function<void()> callback);
  /// These two go on while the scene is paused, but not while it is covered.
  Connection job(JobDef def);
  Connection preload(PreloadDef def);

  /// These four hear the presses that no node took.
  Connection on_pointer(std::function<void(const Pointer&)> callback);
  /// A press that ended near where it began.
  Connection on_tap(std::function<void(Vec2 at)> callback);
  /// Each stretch that a held pointer moves.
  Connection on_swipe(std::function<void(Vec2 from, Vec2 to)> callback);
  /// Shows each line as it is drawn, by a pen that cannot cross a body, and gives it as the pen
  /// lifts.
  Connection on_stroke(std::function<void(const std::vector<Vec2>& points)> callback,
                       const SketchDef& def = {});
  /// A key or pad button went down or up. Holding it does not repeat, and it goes up when the
  /// scene is left or loses the focus. A focused control or a dialog may keep it from the scene.
  Connection on_key(std::function<void(Key key, bool down)> callback);
  /// Closing the window also loses the focus, so this is the time to save.
  Connection on_focus(std::function<void(bool focused)> callback);
  /// `Game::visible` or `Game::safe_area` changed.
  Connection on_resize(std::function<void()> callback);
  /// It came to the top of the stack, the first time too; or it left the top.
  Connection on_enter(std::function<void()> callback);
  Connection on_leave(std::function<void()> callback);

 private:
  const std::any& any_arguments() const;
  void hold(std::shared_ptr<void> object);

  SceneState& state_;
};

}  // namespace tumble
