# Loads a level below game.gd, which holds the manual's snippet, and prints what it finds as JSON.
# Its argument has the `scene`, the `points` to look at, and `trials` as in course.ts.
extends SceneTree

var game = Node2D.new()


func _initialize():
	var task = JSON.parse_string(OS.get_cmdline_user_args()[0])
	var level = load(task.scene).instantiate()
	level.name = "Level"
	if level.has_node("Sensors"):
		game.set_script(load("res://game.gd"))
	game.add_child(level)
	root.add_child(game)
	for step in 10:
		await physics_frame

	var found = {
		shapes = count_shapes(level),
		collidingTileLayers = colliding_tile_layers(level),
		hits = task.points.map(layers_at),
		kindsWithNoPlayer = take_kinds(),
		runs = [],
	}
	for trial in task.trials:
		found.runs.append(await play(trial))
	print(JSON.stringify(found))
	quit()


func count_shapes(level):
	var counts = {}
	for node in level.find_children("*", "CollisionObject2D"):
		var layer = node.get_parent().name
		counts[layer] = counts.get(layer, 0) + node.get_shape_owners().size()
	return counts


func colliding_tile_layers(level):
	var layers = level.find_children("*", "TileMapLayer")
	return layers.filter(func(layer): return layer.collision_enabled).map(func(layer): return layer.name)


# The layer of each wall that covers the point.
func layers_at(point):
	var query = PhysicsPointQueryParameters2D.new()
	query.position = Vector2(point[0], point[1])
	var hits = game.get_world_2d().direct_space_state.intersect_point(query)
	var nodes = hits.map(func(hit): return hit.collider)
	return nodes.map(func(node): return (node if node is TileMapLayer else node.get_parent()).name)


func take_kinds():
	var kinds = game.get_meta("kinds", [])
	game.set_meta("kinds", [])
	return kinds


func play(trial):
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(12, 14)
	shape.position.y = -7
	var player = CharacterBody2D.new()
	player.add_child(shape)
	player.position = Vector2(trial.x, trial.y)
	player.velocity.y = trial.vy
	game.add_child(player)
	var path = []
	for step in int(trial.steps):
		await physics_frame
		player.velocity = Vector2(trial.vx, player.velocity.y + trial.get("gravity", 600) / 60.0)
		player.move_and_slide()
		path.append([player.position.x, player.position.y])
	player.free()
	return { path = path, kinds = take_kinds() }
