---@meta
-- The names that sdl2TBS gives to a map generator in data/generators, for the Lua language server.
-- The game never loads this file. docs/modding-campaigns.md is the manual.

---The map's size, in tiles.
---@type integer
width = 0
---@type integer
height = 0
---The random numbers already follow from it.
---@type integer
seed = 0
---The campaign's variables. Any other name gives 0.
---@type table<string, integer>
vars = {}

---A whole number, with both ends included.
---@param low integer
---@param high integer
---@return integer
function random(low, high) end

---@param percent integer
---@return boolean
function chance(percent) end

---One item of the list, or nil if it is empty.
---@generic T
---@param list T[]
---@return T
function pick(list) end

---Puts the list in a random order, and returns it.
---@generic T
---@param list T[]
---@return T[]
function shuffle(list) end

---@param x integer
---@param y integer
---@param what string A letter of the legend, or the id of a terrain, unit or object.
function set(x, y, what) end

---Sets every tile of the box between two corners.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@param what string
function fill(x1, y1, x2, y2, what) end

---What was last set on the tile, or nil outside the map.
---@param x integer
---@param y integer
---@return string?
function get(x, y) end

---True if the tile can be walked on, and has no unit or object.
---@param x integer
---@param y integer
---@return boolean
function is_free(x, y) end

---The length of the shortest walk along rows and columns, or nil if there is none.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@return integer?
function steps(x1, y1, x2, y2) end

---Every tile that can be walked to from this one, nearest first.
---@param x integer
---@param y integer
---@return {x: integer, y: integer, steps: integer}[]
function reachable(x, y) end

---Adds an entry to one of the map's lists, with the fields that it has in YAML.
---@param list "objectives"|"triggers"|"orders"|"deployment"
---@param entry table
function add(list, entry) end
