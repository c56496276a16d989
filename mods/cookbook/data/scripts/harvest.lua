-- The script of the `harvest` spell in abilities.yaml.
local RADIUS = 2

local function weaker(a, b)
    return a.hp < b.hp
end

return {
    -- Each enemy near the target, weakest first, takes just enough to banish it, until `amount` is spent.
    reap = function()
        local enemies = units{near = at, radius = RADIUS, enemy_of = self}
        table.sort(enemies, weaker)
        local left = amount
        for _, enemy in ipairs(enemies) do
            local share = math.min(enemy.hp, left)
            act.damage(enemy, share)
            left = left - share
        end
    end,
}
