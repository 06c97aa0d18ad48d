#include "core/check.hpp"
#include "nodes/label_text.hpp"
#include "nodes/node_factory.hpp"

namespace tumble {
namespace {

constexpr float usual_font_size = 40;
/// The widest outline that text may have, as a fraction of the font size.
constexpr float widest_outline = 0.5F;

void lay_out(const Label& label) {
  auto& content = drawable_of<LabelText>(label);
  const auto show = [&content](std::string_view text) {
    gfx::lay_out(*content.font, text, content.align, content.wrap, content.layout);
  };
  const Phrases& phrases = Tree::of(label).phrases;
  content.is_verbatim || phrases.empty() ? show(content.text)
                                         : show(phrases.translate(content.text));
  Tree::change_look(label).size = content.layout.size * content.font_size;
}

}  // namespace

const NodeType Label::node_type{.name = "label", .has_color = true, .is_sized_by_content = true};

void LabelText::draw(const DrawContext& context) {
  const Transform ems =
      context.to_pixels * Transform::of(context.corner(), {1, 0}, {font_size, font_size});
  const float width = std::min(outline.width / std::max(font_size, 1e-3F), widest_outline);
  gfx::draw_text(context.painter, context.tree.assets.fallback(), *font, layout,
                 {ems, context.color(), multiplied(outline.color, context.tint), width});
}

float share_of(Align align) { return align == Align::left ? 0 : align == Align::right ? 1 : 0.5F; }

Label make_label(Tree& tree, const LabelDef& def) {
  return make_node<Label>(tree, def, [&](const Label& label) {
    auto& content = add_drawable<LabelText>(label);
    content.text = def.text;
    content.font = tree.assets.font(def.font);
    const std::optional<float> own_size = content.font->own_size;
    content.font_size = check::within(
        "font_size", def.font_size.value_or(own_size.value_or(usual_font_size)), 0, 1e5F);
    content.align = share_of(def.align);
    if (def.wrap && content.font_size > 0)
      content.wrap = check::not_negative("wrap", *def.wrap) / content.font_size;
    content.is_verbatim = def.verbatim;
    if (checked(def.outline).width > 0) content.outline = def.outline;
    lay_out(label);
    label.set_anchor({content.align, 0.5F});
    label.set_color(def.color.value_or(own_size ? Color{} : default_ink));
  });
}

std::string Label::text() const { return drawable_of<LabelText>(*this).text; }

void Label::set_text(std::string_view text) const {
  auto& content = drawable_of<LabelText>(*this);
  if (text == content.text) return;
  content.text = text;
  lay_out(*this);
}

}  // namespace tumble
