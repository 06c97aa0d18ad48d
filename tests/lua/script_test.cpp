#include <tumble/lua/script.hpp>
#include <tumble/tumble.hpp>

#include "support/expect.hpp"

namespace tumble {
namespace {

enum class Mood { calm, cross };
struct Order {
  std::string item = "tea";
  int count = 1;
};
struct Animal {
  void feed(const Order& order) { eaten += order.count; }

  int eaten = 0;
};
struct Cat : Animal {
  Mood mood = Mood::calm;
};

struct Embedded : testing::Test {
  Game game;
  lua::Script script{game};
};

TEST_F(Embedded, ValuesCrossBothWays) {
  script.api().function("shop.total(prices, discount?)",
                        [](const std::vector<int>& prices, int off) {
                          return std::pair{prices.at(0) + prices.at(1) - off, "coins"};
                        });
  script.run_text(R"(function bill(at, name)
    local sum, unit = shop.total { at.x, at.y }
    return name .. " owes " .. sum .. " " .. unit
  end)");
  EXPECT_EQ(script.call<std::string>("bill", Vec2{3, 4}, "星"), "星 owes 7 coins");
}

TEST_F(Embedded, AScriptSharesAnObjectOfTheGamesOwn) {
  lua::Api& api = script.api();
  api.choice<Mood>("Mood", {"calm", "cross"});
  api.record<Order>("Order").field("item", &Order::item).field("count", &Order::count);
  api.object<Animal>("Animal").method("feed(order)", &Animal::feed);
  api.object<Cat>("Cat").extends<Animal>().field("mood", &Cat::mood);
  script.run_text("function meet(cat) cat:feed { count = 3 }; cat:feed {}; cat.mood = 'cross' end");
  const auto cat = std::make_shared<Cat>();
  script.call("meet", cat);
  EXPECT_EQ(cat->eaten, 4);
  EXPECT_EQ(cat->mood, Mood::cross);

  script.run_text("\nfunction tease(cat) cat:feed { cuont = 1 } end", "pets.lua");
  EXPECT_THAT(error_of([&] { script.call("tease", cat); }),
              HasSubstr(R"(pets.lua:2: an Order has no field "cuont"; did you mean "count"?)"));
}

TEST_F(Embedded, AScriptAssignsIntoAFieldOfAnObject) {
  struct Table {
    Order order;
    Vec2 at{1, 2};
  };
  lua::Api& api = script.api();
  api.record<Order>("Order").field("item", &Order::item).field("count", &Order::count);
  api.object<Table>("Table").field("order", &Table::order).field("at", &Table::at);
  script.run_text("function serve(table) table.order.count, table.at.y = 4, 5 end");
  const auto table = std::make_shared<Table>();
  script.call("serve", table);
  EXPECT_EQ(table->order.item, "tea");
  EXPECT_EQ(table->order.count, 4);
  EXPECT_EQ(table->at, (Vec2{1, 5}));
}

TEST_F(Embedded, TheGameAndAScriptReadEachOthersSaves) {
  game.scene("one", [](Scene& /*scene*/) {});
  const Tester test{game};
  game.save("lives", 3);
  script.run_text("game:save('at', { x = 3.0, kind = math.type(game:saved('lives')) })");
  EXPECT_EQ(game.saved("at"), (Value{{"kind", "integer"}, {"x", 3}}));
}

TEST_F(Embedded, WhatTheGameThrowsIsALuaErrorAndTheScriptGoesOn) {
  script.api().function("refuse()", [] { throw std::runtime_error("no"); });
  script.run_text("function try() return select(2, pcall(function() refuse() end)) end");
  EXPECT_EQ(script.call<std::string>("try"), "script:1: no");
  EXPECT_THAT(error_of([&] { script.call("absent"); }), HasSubstr("\"absent\""));
  EXPECT_THAT(error_of([&] { script.call<int>("try"); }), HasSubstr("a whole number"));
  EXPECT_THAT(error_of([&] { script.run_text("x = = 1", "bad.lua"); }), HasSubstr("bad.lua:1:"));
  EXPECT_THAT(error_of([&] { script.call("try", Order{}); }), HasSubstr("was not told"));
}

TEST_F(Embedded, AScriptWaitsInTheGamesSceneAndAddsToItsState) {
  script.run_text(
      "function begin(scene) wait(1); scene:group { tag = 'late' }; game.state.n = 1 end");
  game.scene("one", [this](Scene& scene) { script.call("begin", scene); });
  Tester test{game};
  test.wait(0.9F);
  EXPECT_TRUE(test.scene().find_all("late").empty());
  test.wait(0.2F);
  EXPECT_EQ(test.scene().find_all("late").size(), 1);
}

TEST_F(Embedded, AnActionThatTheGameKeepsKeepsItsCalls) {
  std::optional<Action> kept;
  script.api().function("keep(action)", [&](const Action& action) { kept = action; });
  script.run_text("keep(tumble.act.call(function() game.state.ran = true end))");
  script.run_text("collectgarbage() collectgarbage() function ran() return game.state.ran end");
  game.scene("one", [&](Scene& scene) { scene.group().run(kept.value()); });
  Tester{game}.step();
  EXPECT_TRUE(script.call<bool>("ran"));
}

TEST(Script, ACallbackThatOutlivesItIsAnError) {
  Game game;
  std::function<void()> kept;
  {
    lua::Script script{game};
    script.api().function("keep(callback)",
                          [&](std::function<void()> it) { kept = std::move(it); });
    script.run_text("keep(function() end)");
    kept();
  }
  EXPECT_THAT(error_of(kept), HasSubstr("is gone"));
}

}  // namespace
}  // namespace tumble
