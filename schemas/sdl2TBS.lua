---@meta
-- The names that sdl2TBS gives to scripts, for the Lua language server. It finds this file by itself
-- when your editor has the mod's folder open. The game never loads it. docs/scripting.md is the manual.

---@alias Place Entity|Tile
---@alias Variables table<string, integer>

-- # Entities

---A unit or an object.
---@class Entity
---@field x integer The column of its top left tile.
---@field y integer The row of its top left tile.
---@field tile Tile Its top left tile.
---@field size integer Tiles across.
---@field type string
---@field side string? An object has none.
---@field alive boolean
---@field is_unit boolean
---@field vars Variables Its own variables.
---@field intent string? The ability that it has announced or marked.
---@field intent_at Tile? Where that would land now.
---@field intent_target Entity? The unit that a locked intent follows.
---@field hp integer
---@field max_hp integer
---@field ap integer Actions left.
---@field max_ap integer
---@field ammo integer
---@field max_ammo integer
---@field move integer
---@field sight integer
---@field accuracy integer
---@field defence integer
---@field power integer
---@field armour integer
---@field range integer What is added to its abilities' ranges.
local Entity = {}

---Its type's id counts as a tag, as do the tags of its statuses.
---@param tag string
---@return boolean
function Entity:has_tag(tag) end

---@param id string A status or a relic.
---@return boolean
function Entity:has_status(id) end

-- # Tiles

---@class Tile
---@field x integer
---@field y integer
---@field terrain string? Nil outside the map, and where the side has not explored.
---@field tags string[] The terrain's.
---@field unit Entity?
---@field object Entity?
---@field blocks_move boolean Of the terrain alone.
---@field blocks_sight boolean Of the terrain alone.
---@field cover integer
local Tile = {}

---The terrain's id counts as a tag.
---@param tag string
---@return boolean
function Tile:has_tag(tag) end

-- # Filters

---@class Filter
---@field near? Place Also puts the nearest first.
---@field radius? integer From `near`.
---@field side? string
---@field enemy_of? Entity|string
---@field ally_of? Entity|string
---@field type? string
---@field tag? string
---@field status? string A status or a relic.
---@field except? Entity

-- # Globals

---The caster or the bearer. In a terrain's trigger, the tile.
---@type Entity|Tile
self = nil

---The other party.
---@type Entity?
other = nil

---What the effect is working on.
---@type Entity|Tile
target = nil

---Where the spell is aimed, or the trigger happens.
---@type Tile
at = nil

---Where the spell comes from.
---@type Tile
from = nil

---Self's side.
---@type string?
side = nil

---The damage that set off the trigger, or that the spell has dealt so far.
---@type integer
damage = nil

---The `amount` of the `script` effect.
---@type integer
amount = nil

---The spell, or the one that set off the trigger.
---@type string?
ability = nil

---The status that did the damage, or was gained or lost.
---@type string?
status = nil

---The element of the damage.
---@type string?
element = nil

---From 1.
---@type integer
round = nil

---The battle's variables. One that has not been set is 0.
---@type Variables
vars = nil

---Effects, which happen once the function has returned.
act = {}

---In tiles. All eight neighbours are at 1.
---@param a Place
---@param b Place
---@return integer
function distance(a, b) end

---The top left tile is 0, 0.
---@param x integer
---@param y integer
---@return Tile
function tile(x, y) end

---The tiles of the map that are that near, row by row.
---@param centre Place
---@param radius integer
---@return Tile[]
function tiles(centre, radius) end

---True if the place is within its sight and in line.
---@param unit Entity
---@param place Place
---@return boolean
function can_see(unit, place) end

---Rolls the battle's dice. Both ends are included.
---@param low integer
---@param high integer
---@return integer
function roll(low, high) end

---Each is an entity or a side's id. `b` is self's side unless it is given.
---@param a Entity|string|nil
---@param b? Entity|string
---@return boolean
function is_enemy(a, b) end

---As is_enemy(). A unit is its own ally.
---@param a Entity|string|nil
---@param b? Entity|string
---@return boolean
function is_ally(a, b) end

---The living units that pass the filter, row by row.
---@param filter? Filter
---@return Entity[]
function units(filter) end

---As units().
---@param filter? Filter
---@return Entity[]
function objects(filter) end

---How many units pass the filter.
---@param filter? Filter
---@return integer
function count(filter) end

-- # Actions

---Deals damage, after resistances and shields.
---@param target Place?
---@param amount integer
---@param element? string
function act.damage(target, amount, element) end

---Gives back hit points.
---@param target Place?
---@param amount integer
function act.heal(target, amount) end

---Gives ammunition.
---@param target Place?
---@param amount integer
function act.refill(target, amount) end

---Gives actions, or takes them if the amount is negative.
---@param target Place?
---@param amount integer
function act.actions(target, amount) end

---Removes it, whatever its hit points.
---@param target Place?
function act.kill(target) end

---Pushes it that many tiles away.
---@param target Place?
---@param amount integer
---@param sideways? boolean|{sideways?: boolean} to the right, as self sees it
function act.push(target, amount, sideways) end

---Pulls it that many tiles closer.
---@param target Place?
---@param amount integer
function act.pull(target, amount) end

---Self runs at the tile, at most that many steps.
---@param target Place?
---@param amount integer
function act.charge(target, amount) end

---Self throws an enemy beside it at the tile, for that much damage.
---@param target Place?
---@param amount? integer|{amount?: integer}
function act.throw(target, amount) end

---The intents that are locked on it lock on self instead.
---@param target Place?
function act.divert(target) end

---Cancels what it has announced or marked, unless it is a boss.
---@param target Place?
function act.cancel(target) end

---It changes places with self.
---@param target Place?
function act.swap(target) end

---Moves self to the tile.
---@param target Place?
function act.teleport(target) end

---Gives a status.
---@param target Place?
---@param status string
---@param rounds? integer
function act.status(target, status, rounds) end

---Gives a relic.
---@param target Place?
---@param relic string
function act.give(target, relic) end

---Removes one status or relic, those with a tag, or all timed statuses.
---@param target Place?
---@param status? string|{status?: string, relic?: string, tag?: string}
---@param relic? string
---@param tag? string
function act.dispel(target, status, relic, tag) end

---Brings a unit or an object onto the tile.
---@param target Place?
---@param type string
---@param limit? integer|{limit?: integer, side?: string, status?: string}
---@param side? string
---@param status? string
function act.spawn(target, type, limit, side, status) end

---Changes it into that type, or into what it `becomes`.
---@param target Place?
---@param type? string
function act.transform(target, type) end

---Changes it into what it `becomes`, if it is at `becomes_at` or below.
---@param target Place?
function act.phase(target) end

---It joins that side, or self's.
---@param target Place?
---@param side? string
function act.side(target, side) end

---Returns it to its first type and side.
---@param target Place?
function act.revert(target) end

---Changes the ground; with `tag`, only ground that has it.
---@param target Place?
---@param type string
---@param rounds? integer|{rounds?: integer, tag?: string}
---@param tag? string
function act.terrain(target, type, rounds, tag) end

---Changes the object on the tile.
---@param target Place?
---@param type? string
function act.door(target, type) end

---The ability lands or is announced on the tile, as self's.
---@param target Place?
---@param ability string
function act.cast(target, ability) end

---If ground with that tag lies between self and the tile, the ability lands from there, onward.
---@param target Place?
---@param tag string
---@param ability string
function act.carry(target, tag, ability) end

---Self shoots at it.
---@param target Place?
---@param ability? string
function act.attack(target, ability) end

---Sets a variable of the battle, or of an entity.
---@param name string
---@param amount integer
---@param to? Entity
function act.set(name, amount, to) end

---Ends the battle in a win for that side, or the wizards.
---@param side? string
function act.win(side) end

---Ends the battle in a loss for that side, or the wizards.
---@param side? string
function act.lose(side) end

---Shows a line of dialogue.
---@param text string
---@param who? string
---@param mood? string
---@param by? Entity
function act.say(text, who, mood, by) end

---Shows a hint, or removes it.
---@param text? string
function act.hint(text) end
