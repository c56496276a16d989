local BONUS = {2, 3, fire = 1}
local function weaker(a, b) return a.hp < b.hp end
return {run = function()
    local foes = units{near = at, radius = 4, enemy_of = self, tag = "undead"}
    table.sort(foes, weaker)
    for i, foe in ipairs(foes) do
        if can_see(self, foe) and not foe:has_status("burning") then act.status(foe, "burning", 2) end
        act.damage(foe, roll(1, 3) + (BONUS[i] or 0), element)
    end
    for key, n in pairs(BONUS) do vars["n" .. tostring(key):upper()] = n + self.vars.rage end
    for _, t in ipairs(tiles(other, 1)) do
        if t.terrain == "water" or t.unit then act.terrain(t, "wall", {rounds = 2}) end
    end
    pcall(act.spawn, tile(3, 3), "imp", 9, "ghosts")
    act.say("Boo", "narrator")
end}
