# For each level in trips.txt, prints the path of each trip, or null where there is no way.
extends SceneTree


func _initialize():
	var found = []
	for entry in JSON.parse_string(FileAccess.get_file_as_string("res://trips.txt")):
		var viewport = SubViewport.new()
		viewport.add_child(load(entry.scene).instantiate())
		root.add_child(viewport)
		await physics_frame
		var map = viewport.world_2d.navigation_map
		# The server takes in regions on other threads, some frames later.
		for frame in 20:
			OS.delay_msec(10)
			await physics_frame
		found.append(entry.trips.map(path_of.bind(map)))
		viewport.free()
	print(JSON.stringify(found))
	quit()


# With no way to the end, Godot goes as near as it can.
func path_of(trip, map):
	var end = Vector2(trip.to.x, trip.to.y)
	# The path through the middles of the edges. Godot's smoothing can leave a correct mesh.
	var path = NavigationServer2D.map_get_path(map, Vector2(trip.from.x, trip.from.y), end, false)
	if path.is_empty() or path[-1].distance_to(end) > 0.5:
		return null
	return Array(path).map(func(point): return {"x": point.x, "y": point.y})
