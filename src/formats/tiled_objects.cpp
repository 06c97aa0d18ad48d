#include "formats/tiled.hpp"

namespace tumble::tiled {
namespace {

Text read_text(const Fields& text) {
  const int across = text.choice("halign", {"left", "center", "right", "justify"}) % 3;
  return {text.text("text"), static_cast<float>(text.number("pixelsize", 0, 1e4, 16)),
          read_color(text, "color").value_or(Color{0, 0, 0}), text.flag("wrap"),
          Vec2{across, text.choice("valign", {"top", "center", "bottom"})} / 2};
}

}  // namespace

void read_object(const Fields& fields, PropertyReader& properties, Object& object) {
  object.id = fields.integer("id", 0, INT32_MAX, 0);
  if (fields.has("name")) object.name = fields.text("name");
  for (const char* key : {"type", "class"}) {
    if (!fields.text(key).empty()) object.type = fields.text(key);
  }
  object.at = fields.pair("x", "y");
  object.size = fields.pair("width", "height", object.size);
  object.rotation = fields.real("rotation", object.rotation);
  object.opacity = std::clamp(fields.real("opacity", object.opacity), 0.0F, 1.0F);
  object.visible = fields.flag("visible", object.visible);
  properties.read(fields, object.properties);

  const double cell = fields.number("gid", INT32_MIN, UINT32_MAX, object.cell);
  object.cell = static_cast<std::uint32_t>(static_cast<std::int64_t>(cell));
  if ((object.cell & id_bits) != 0) object.shape = Object::tile;
  if (fields.flag("ellipse")) object.shape = Object::ellipse;
  if (fields.flag("capsule")) object.shape = Object::capsule;
  if (fields.flag("point")) object.shape = Object::point;
  if (fields.has("text")) {
    object.shape = Object::text;
    object.writing = read_text(fields.child("text"));
  }
  if (!fields.has("polygon") && !fields.has("polyline")) return;
  object.shape = fields.has("polygon") ? Object::polygon : Object::polyline;
  object.points.clear();
  for (const Fields& point : fields.children(fields.has("polygon") ? "polygon" : "polyline")) {
    object.points.push_back(point.pair("x", "y"));
  }
}

}  // namespace tumble::tiled
