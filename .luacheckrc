-- Scripts see the game's names, which are read from the annotations, and a part of Lua's library.
local game = {}
for line in io.lines("schemas/sdl2TBS.lua") do
    local name = line:match("^([%l_]+) = ") or line:match("^function ([%l_]+)%(")
    if name then
        -- A script may assign to vars.NAME and to self.vars.NAME.
        game[name] = {other_fields = true, read_only = false}
    end
end

std = {
    read_globals = {
        "assert", "error", "ipairs", "next", "pairs", "pcall", "select", "tonumber", "tostring", "type",
        math = {fields = {"abs", "ceil", "floor", "huge", "max", "min", "sqrt"}},
        string = {fields = {"find", "len", "lower", "rep", "sub", "upper"}},
        table = {fields = {"concat", "insert", "remove", "sort", "unpack"}},
    },
}
read_globals = game
max_line_length = 120

-- The annotations define those names, as functions with empty bodies.
files["schemas"] = {allow_defined_top = true, unused_args = false, ignore = {"131", "241"}}
