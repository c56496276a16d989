-- Scripts see the game's names, which are read from the annotations, and a part of Lua's library.
local function namesIn(annotations)
    local names = {}
    for line in io.lines(annotations) do
        local name = line:match("^([%l_]+) = ") or line:match("^function ([%l_]+)%(")
        if name then
            -- A script may assign to vars.NAME and to self.vars.NAME.
            names[name] = {other_fields = true, read_only = false}
        end
    end
    return names
end

std = {
    read_globals = {
        "assert", "error", "ipairs", "next", "pairs", "pcall", "select", "tonumber", "tostring", "type",
        math = {fields = {"abs", "ceil", "floor", "huge", "max", "min", "sqrt"}},
        string = {fields = {"find", "len", "lower", "rep", "sub", "upper"}},
        table = {fields = {"concat", "insert", "remove", "sort", "unpack"}},
    },
}
read_globals = namesIn("schemas/sdl2TBS.lua")
files["**/data/generators"] = {new_read_globals = namesIn("schemas/generators.lua")}
max_line_length = 120

-- The annotations define those names, as functions with empty bodies.
files["schemas"] = {allow_defined_top = true, unused_args = false, ignore = {"131", "241"}}
