-- Plays the trials of course.ts on the level that the manual's snippet, game.lua, loads.
-- Then it tells what is at each of the points of first-import.ts.
local physics = os.getenv("PHYSICS")
local kinds

function onSensor(kind)
  table.insert(kinds, string.format("%q", kind or "sensor"))
end

-- Each adds a player, and returns a function that makes one step and tells where the feet are.
local players = {}

function players.box2d(trial)
  local body = love.physics.newBody(world, trial.x, trial.y - 7, "dynamic")
  body:setFixedRotation(true)
  body:setLinearVelocity(0, trial.vy)
  player = love.physics.newFixture(body, love.physics.newRectangleShape(12, 14))
  player:setFriction(0)
  return function()
    body:setLinearVelocity(trial.vx, select(2, body:getLinearVelocity()))
    world:update(1 / 60)
    return body:getX(), body:getY() + 7
  end
end

function players.bump(trial)
  local item, vy = {}, trial.vy
  world:add(item, trial.x - 6, trial.y - 14, 12, 14)
  return function()
    vy = vy + 10
    if move(item, trial.vx / 60, vy / 60) then vy = 0 end
    local x, y = world:getRect(item)
    return x + 6, y + 14
  end
end

-- The properties of each collider at a point.
local function collidersAt(x, y)
  local found = {}
  if physics == "bump" then
    for i, item in ipairs(world:queryPoint(x, y)) do found[i] = item.properties end
    return found
  end
  -- STI cuts a polygon into triangles, which share their user data.
  local seen = {}
  world:queryBoundingBox(x, y, x, y, function(fixture)
    local collider = fixture:getUserData()
    if fixture:testPoint(x, y) and not seen[collider] then
      seen[collider] = true
      table.insert(found, collider.properties)
    end
    return true
  end)
  return found
end

function love.run()
  require "game"
  for _, trial in ipairs(require "trials") do
    love.load()
    kinds = {}
    local step, path = players[physics](trial), {}
    for i = 1, trial.steps do path[i] = string.format("[%f,%f]", step()) end
    print(string.format('{"path":[%s],"kinds":[%s]}', table.concat(path, ","), table.concat(kinds, ",")))
  end
  love.load()
  for _, point in ipairs(require "points") do
    kinds = {}
    for _, properties in ipairs(collidersAt(point.x, point.y)) do
      onSensor(not properties.sensor and "wall" or properties.kind)
    end
    print("[" .. table.concat(kinds, ",") .. "]")
  end
  return function() return 0 end
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  return function() return 1 end
end
