/* A mod that uses every effect and trigger at once, on random maps with four sides, and random
 * commands to play it with. For property tests. */
#pragma once

#include "support/situations.h"

static const char WILD_ABILITIES[] =
    "beam: {name: A, targets: tile, range: 6, shape: line, area: 6, accuracy: 80,\n"
    "       effects: [{do: damage, amount: 1-4, element: fire}, {do: push, amount: 1}]}\n"
    "gust: {name: A, targets: tile, range: 3, shape: cone, area: 3, delay: 1,\n"
    "       effects: [{do: push, amount: 2}, {do: status, status: itch}]}\n"
    "arc: {name: A, targets: enemy, range: 6, shape: chain, area: 3, jumps: 2,\n"
    "      effects: [{do: damage, amount: 2, element: shock}, {do: heal, to: self, amount: damage "
    "// 2}]}\n"
    "hook: {name: A, targets: tile, range: 6, shape: ring, area: 2, effects: {do: pull, amount: "
    "2}}\n"
    "ram: {name: A, targets: [enemy, empty], range: 5, effects: [{do: charge, amount: 5}, {do: "
    "swap}]}\n"
    "mason: {name: A, targets: tile, range: 5, mask: ['x@x'], effects: {do: terrain, type: "
    "cracked_wall, rounds: 2}}\n"
    "mine: {name: A, targets: [wall, empty], range: 3, shape: cross, area: 1, through_walls: "
    "true,\n"
    "       effects: [{do: terrain, type: grass, tag: wall}, {do: terrain, type: pit, tag: water, "
    "rounds: 1}]}\n"
    "sway: {name: A, targets: enemy, range: 4, cooldown: 3,\n"
    "       effects: [{do: dispel}, {do: status, status: swayed}, {do: transform, type: ogre}, "
    "{do: side}]}\n"
    "call: {name: A, targets: empty, range: 9, cooldown: 2, effects: [{do: spawn, type: imp, "
    "limit: 3},\n"
    "       {do: script, call: wild.jolt}]}\n"
    "hop: {name: A, targets: empty, range: 9, effects: [{do: teleport}, {do: refill, to: self, "
    "amount: 1}]}\n"
    "curse: {name: A, targets: enemy, range: 7, intent: locked, graze: 1,\n"
    "        effects: [{do: damage, amount: 3}, {do: pull, amount: 1}]}\n"
    "spit: {name: A, targets: tile, range: 5, intent: aimed,\n"
    "       effects: [{do: damage, amount: 2, element: shock}, {do: push, amount: 2}]}\n"
    "breath: {name: A, targets: tile, range: 2, shape: cone, area: 3, intent: aimed,\n"
    "         effects: {do: damage, amount: 2, element: fire}}\n"
    "wave: {name: A, targets: tile, range: 9, intent: ground,\n"
    "       effects: [{do: damage, amount: 1}, {do: spawn, type: imp, limit: 4}]}\n"
    "chill: {name: A, targets: [enemy, tile], range: 6, accuracy: 60, sure_hit: true, graze: 1,\n"
    "        effects: [{do: damage, amount: 2, element: frost}, {do: cancel},\n"
    "                  {do: carry, tag: embers, ability: beam}]}\n"
    "guard: {name: A, range: 5, watch: 2, cooldown: 2, effects: {do: status, status: alert}}\n"
    "hurl: {name: A, targets: tile, range: 6, effects: [{do: throw, affects: [enemy, ally, "
    "obstacle]},\n"
    "       {do: divert, to: self, radius: 6, nearest: 2}, {do: push, amount: 1, sideways: "
    "true}]}\n"
    "fuse: {name: A, area: 1, delay: 1, effects: {do: damage, amount: 3}}\n";

static const char WILD_STATUSES[] =
    "itch: {name: S, rounds: 2, damage: 1, sight: -4, absorb: 2,\n"
    "       triggers: {when: move, actions: {do: set, to: self, name: steps, amount: "
    "self.vars.steps + 1}}}\n"
    "swayed: {name: S, triggers: {when: expire, actions: {do: revert}}}\n"
    "bold: {name: S, hp: 3, sight: 2, range: 1, power: 1}\n";

static const char WILD_UNITS[] =
    "witch: {extends: mage, abilities: [beam, gust, arc, hook, ram, mason, mine, sway],\n"
    "        auras: {status: bold, radius: 2, affects: ally}, resists: {shock: 100},\n"
    "        triggers: [{when: kill, actions: {do: actions, amount: 1}},\n"
    "                   {when: collide, actions: {do: hint, text: Ouch}}]}\n"
    "hag: {extends: witch, side: ghosts, hp: 12, sight: 6, abilities: [beam, call, hop, watch, "
    "zap, sway, mine],\n"
    "      becomes: ogre, becomes_at: 5, resists: {fire: -50}}\n"
    "seer: {extends: foe, sight: 9, fight_moves: 1, abilities: [curse, spit, breath, wave, chill, "
    "guard, zap, hurl]}\n"
    "ogre: {extends: foe, size: 2, abilities: [ram, beam, hop, arc, curse, spit], leaves: boot,\n"
    "       triggers: {when: hurt, chance: 50, if: 'other and distance(self, other) == 1',\n"
    "                  actions: {do: damage, to: other, amount: 1}}}\n"
    "imp: {extends: foe, hp: 2, sight: 3, traits: [phases, takes_pickups], on_death: fuse,\n"
    "      triggers: {when: enemy_move, times: 1, actions: {do: attack, to: other}}}\n";

static const char WILD_OBJECTS[] =
    "boot: {name: O, sprite: door, triggers: {when: pickup, actions: {do: give, to: other, relic: "
    "charm}}}\n"
    "keg: {name: O, sprite: door, hp: 3, blocks_move: true, blocks_sight: true, leaves: imp,\n"
    "      triggers: {when: use, actions: [{do: set, to: self, name: taps, amount: self.vars.taps "
    "+ 1},\n"
    "                                      {do: damage, radius: 1, amount: 1-2}]}}\n";

static const char WILD_TERRAIN[] =
    "ice: {slippery: true}\n"
    "brine: {name: T, triggers: [\n"
    "  {when: hurt, element: shock, actions: {do: damage, amount: 1, spread: brine}},\n"
    "  {when: hurt, element: frost, actions: {do: terrain, type: ice, spread: brine}}]}\n";

static const char WILD_MAP[] =
    "  S: seer\n  Z: {type: seer, side: wizards}\n  ':': brine\n  '-': ice\n"
    "  M: witch\n  W: witch\n  H: hag\n  K: keg\n  O: boot\n  '%': cracked_wall\n  '\"': grass\n  "
    "_: pit\n"
    "  E: {type: witch, side: elves}\n  R: {type: hag, side: rats}\n"
    "sides: {elves: {name: Elves, team: wizards, relics: charm}, rats: {name: Rats, neutral: "
    "true}}\n"
    "triggers:\n"
    "  - {when: round, every: 2, times: 5, actions: {do: spawn, type: ogre, at: [0, 0]}}\n"
    "  - {when: use, times: 9, actions: {do: choice, text: Well, options: [{text: A},\n"
    "      {text: B, actions: {do: set, name: answers, amount: vars.answers + 1}}]}}\n";

static const char WILD_LETTERS[] =
    "................................................................................"
    "##########++=,,*%%\"\"\"\"__KKO~WWHHHERRSSSZ::::--";

static inline void loadWildRules(Fixture *fixture)
{
    writeTestFile(fixture, "data/scripts/wild.lua",
                  "return {jolt = function()\n"
                  "  for _, unit in ipairs(units{near = at, radius = 1}) do act.damage(unit, "
                  "roll(0, 1)) end\n"
                  "end}");
    SET_SCENE(fixture, .rows = "MF", .abilities = WILD_ABILITIES, .statuses = WILD_STATUSES,
              .units = WILD_UNITS, .objects = WILD_OBJECTS, .terrain = WILD_TERRAIN,
              .relics = "charm: {name: R, hp: 2, move: 1, armour: 1}");
}

static inline void startWildBattle(Fixture *fixture, Random *random, int size, const char *fog)
{
    Arena arena = {0};
    Line rows = randomRows(random, size, WILD_LETTERS, COUNT_OF(WILD_LETTERS) - 1);
    startBattle(fixture, rows.text, arenaFormat(&arena, "%sfog: %s", WILD_MAP, fog));
    freeArena(&arena);
}

/* Half of the time where something is, and otherwise anywhere near. */
static inline Point pickRandomTarget(Random *random, const Battle *battle, Point from, int range)
{
    for (int tries = randomBelow(random, 2) * 20; tries > 0; tries--) {
        const Entity *other = entityOf(battle, randomBelow(random, battle->entities.count));
        if (!other->gone && withinRange(from, other->at, range)) {
            return other->at;
        }
    }
    from.x += randomBetween(random, -range, range);
    from.y += randomBetween(random, -range, range);
    return from;
}

/* For the side to move. It may well be refused. */
static inline Command pickRandomCommand(Random *random, const Battle *battle)
{
    if (battle->exploring && randomBelow(random, 40) == 0) {
        return (Command){.kind = COMMAND_END_TURN};
    }
    if (openChoice(battle)) {
        return (Command){COMMAND_CHOOSE, .option = randomBelow(random, 2)};
    }
    for (int tries = 0; tries < 2 * battle->entities.count; tries++) {
        EntityId id = randomBelow(random, battle->entities.count);
        const Entity *unit = entityOf(battle, id);
        if (!isUnitOf(unit, sideToMove(battle)) || unit->ap == 0) {
            continue;
        }
        int slot = randomBelow(random, 2 * unit->type->abilities.count + 1);
        if (slot < unit->type->abilities.count) {
            const Ability *ability = unit->type->abilities.items[slot];
            return (Command){COMMAND_CAST, id,
                             pickRandomTarget(random, battle, unit->at, ability->range),
                             .ability = ability};
        }
        int roll = randomBelow(random, 50);
        CommandKind kind = roll == 0 ? COMMAND_WAIT : roll < 10 ? COMMAND_USE : COMMAND_MOVE;
        if (battle->exploring && roll >= 30) {
            return (Command){COMMAND_EXPLORE, id,
                             .target = pickRandomTarget(random, battle, unit->at, 12)};
        }
        int range = kind == COMMAND_USE ? 1 : statOf(unit, STAT_MOVE);
        return (Command){kind, id, .target = pickRandomTarget(random, battle, unit->at, range)};
    }
    return (Command){.kind = COMMAND_END_TURN};
}
