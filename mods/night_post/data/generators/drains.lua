-- Digs winding tunnels from the left edge, and puts the stairs at the furthest tile.
local DIRECTIONS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

local function clamp(value, low, high)
    return math.max(low, math.min(high, value))
end

-- A digger that is two tiles wide wanders for a while, and then until it is near the right edge.
local function dig(x, y)
    local turns = 0
    while turns < width * height // 40 or x < width - 4 do
        local way = chance(25) and DIRECTIONS[1] or pick(DIRECTIONS)
        for _ = 1, random(3, 5) do
            fill(x, y, x + 1, y + 1, ".")
            x, y = clamp(x + way[1], 1, width - 3), clamp(y + way[2], 1, height - 3)
        end
        turns = turns + 1
    end
end

local start = {x = 1, y = random(1, height - 3)}
fill(0, 0, width - 1, height - 1, "#")
dig(start.x, start.y)

-- Nearest first, so a share of the list's length is a share of the way.
local tiles = reachable(start.x, start.y)
local function along(percent)
    return tiles[math.max(1, #tiles * percent // 100)]
end

for _, tile in ipairs(tiles) do
    if chance(12) then
        set(tile.x, tile.y, "water")
    end
end

local function put(tile, what)
    set(tile.x, tile.y, what)
end

local exit = along(100)
put(tiles[1], "A")
put(tiles[2], "D")
put(along(40), "pancakes")
put(along(60), "w")
put(along(75), "stamp")
put(along(92), "r")
put(exit, "stairs")

add("orders", {id = "rounds", patrol = {{along(45).x, along(45).y}, {along(85).x, along(85).y}}})
add("orders", {id = "exit", guard = {exit.x, exit.y}, radius = 3, targets = {"post_hat"}})
add("objectives", {goal = "reach", count = 1, text = "Get a wizard to the stairs",
                   area = {from = {exit.x, exit.y}, to = {exit.x, exit.y}}})
add("objectives", {goal = "collect", type = "stamp", optional = true, text = "Take the stamp"})
