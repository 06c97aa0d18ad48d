#include "support/studio.hpp"

namespace tumble {
namespace {

constexpr const char* project_with_classes = R"({"propertyTypes": [
  {"name": "Side", "type": "enum", "storageType": "string", "values": ["left", "right"]},
  {"name": "Glow", "type": "class", "useAs": ["property"], "members": [
    {"name": "power", "type": "float", "value": 1.5},
    {"name": "tint", "type": "color", "value": "#ff102030"}]},
  {"name": "Enemy", "type": "class", "useAs": ["object", "tile"], "members": [
    {"name": "glow", "type": "class", "propertyType": "Glow", "value": {"power": 2}},
    {"name": "health", "type": "int", "value": 10},
    {"name": "side", "type": "string", "propertyType": "Side", "value": "left"}]},
  {"name": "Floor", "type": "class", "useAs": ["layer", "map"], "members": [
    {"name": "solid", "type": "bool", "value": true}]}]})";

constexpr const char* classes_in_xml = R"(<map width="1" height="1" tilewidth="8" tileheight="8">
  <properties><property name="lamp" type="class" propertytype="Glow"><properties>
    <property name="tint" type="color" value="#80ff0000"/></properties></property></properties>
  <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/>
    <tile id="0" type="Enemy"><properties><property name="health" type="int" value="4"/></properties></tile>
  </tileset>
  <layer name="ground" class="Floor" width="1" height="1"><data encoding="csv">1</data></layer>
  <objectgroup><object name="plain" type="Enemy"/><object name="tile" gid="1" width="8" height="8"/>
    <object name="boss" type="Enemy"><properties><property name="health" type="int" value="99"/>
    </properties></object></objectgroup></map>)";

constexpr const char* classes_in_json =
    R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
  "properties": [{"name": "lamp", "type": "class", "propertytype": "Glow", "value": {"tint": "#80ff0000"}}],
  "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "tiles.png", "tiles": [
    {"id": 0, "type": "Enemy", "properties": [{"name": "health", "type": "int", "value": 4}]}]}],
  "layers": [{"type": "tilelayer", "name": "ground", "class": "Floor", "width": 1, "height": 1, "data": [1]},
    {"type": "objectgroup", "objects": [{"name": "plain", "type": "Enemy"},
      {"name": "tile", "gid": 1, "width": 8, "height": 8},
      {"name": "boss", "type": "Enemy", "properties": [{"name": "health", "type": "int", "value": 99}]}]}]})";

struct TiledClasses : testing::TestWithParam<const char*>, Studio {
  TileMap add() {
    write("maps/tiles.png", plain(8, 8, red));
    return scene.tile_map({.file = write("maps/a.tmx", GetParam())});
  }
};

TEST_P(TiledClasses, GiveTheirDefaultsFromTheProject) {
  write("game.tiled-project", project_with_classes);
  const TileMap map = add();
  const auto enemy = [](int health) {
    return to_json(
        {{"glow", {{"power", 2}, {"tint", "#102030ff"}}}, {"health", health}, {"side", "left"}});
  };
  EXPECT_EQ(to_json(map.object("plain").properties), enemy(10));
  EXPECT_EQ(to_json(map.object("boss").properties), enemy(99));
  EXPECT_EQ(to_json(map.object("tile").properties), enemy(4));
  EXPECT_EQ(to_json(map.tile("ground", {0, 0}).properties), enemy(4));
  EXPECT_EQ(to_json(map.properties()["lamp"]), to_json({{"power", 1.5}, {"tint", "#ff000080"}}));
  EXPECT_EQ(scene.world().body_count(), 1U);
}

TEST_P(TiledClasses, HaveTheSameColoursWithNoProject) {
  EXPECT_EQ(add().properties()["lamp"]["tint"].text(), "#ff000080");
}

TEST_P(TiledClasses, ThatHoldThemselvesAreRefused) {
  write("maps/b.tiled-project", R"({"propertyTypes": [
      {"name": "Glow", "type": "class", "members": [{"name": "a", "type": "class", "propertyType": "Glow"}]}]})");
  EXPECT_THAT(error_of<InputError>([this] { add(); }),
              HasSubstr(R"(maps/b.tiled-project:2: class "Glow" holds itself)"));
}

INSTANTIATE_TEST_SUITE_P(Maps, TiledClasses, testing::Values(classes_in_xml, classes_in_json),
                         [](const auto& each) { return each.index == 0 ? "Xml" : "Json"; });

}  // namespace
}  // namespace tumble
