-- The second attacks of a run's bosses. Each is announced at the end of the boss's turn, at a wizard
-- who is chosen by distance, so that the squad can decide who gets it.

local function wizardsByDistance()
    return units{near = self, radius = 32, enemy_of = self, tag = "wizard"}
end

return {
    roll_to_cook = function()
        act.charge(units{type = "cook"}[1], amount)
    end,

    thorns_at_nearest = function()
        act.cast(wizardsByDistance()[1], "thorn_volley")
    end,

    hose_nearest = function()
        act.cast(wizardsByDistance()[1], "garden_hose")
    end,

    scold_nearest = function()
        act.cast(wizardsByDistance()[1], "sharp_word")
    end,

    bill_furthest = function()
        local wizards = wizardsByDistance()
        act.cast(wizards[#wizards], "final_demand")
    end,
}
