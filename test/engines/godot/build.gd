# Stands in for an importer: makes a scene of each map that Tiled exported as JSON. It acts on the
# properties that YATI acts on, and places no tiles.
extends SceneTree


func _initialize():
	for file in OS.get_cmdline_user_args():
		var map = JSON.parse_string(FileAccess.get_file_as_string(file))
		var level = Node2D.new()
		add_metadata(level, map)
		for layer in map.layers:
			if not properties_of(layer).get("no_import", false):
				level.add_child(node_of_layer(layer, map))
		for node in level.find_children("*", "", true, false):
			node.owner = level
		var scene = PackedScene.new()
		scene.pack(level)
		ResourceSaver.save(scene, file.get_basename() + ".tscn")
		level.free()
	quit()


func node_of_layer(layer, map):
	var node = TileMapLayer.new() if layer.type == "tilelayer" else Node2D.new()
	node.name = layer.name
	add_metadata(node, layer)
	if node is TileMapLayer:
		node.collision_enabled = properties_of(layer).get("collision_enabled", true)
	for object in layer.get("objects", []):
		if properties_of(object).get("godot_node_type") == "navigation":
			node.add_child(region_of(object), true)
		elif not object.has("gid"):
			node.add_child(body_of(object, projection_of(map)), true)
	return node


func region_of(object):
	var region = NavigationRegion2D.new()
	region.position = Vector2(object.x, object.y)
	region.navigation_polygon = NavigationPolygon.new()
	region.navigation_polygon.vertices = object.polygon.map(func(p): return Vector2(p.x, p.y))
	region.navigation_polygon.add_polygon(range(object.polygon.size()))
	return region


func body_of(object, projection):
	var properties = properties_of(object)
	var body = Area2D.new() if properties.get("godot_node_type") == "area" else StaticBody2D.new()
	body.position = projection * Vector2(object.x, object.y)
	body.rotation_degrees = object.rotation
	add_metadata(body, object)
	var shape
	if object.has("polygon"):
		shape = CollisionPolygon2D.new()
		shape.polygon = object.polygon.map(func(p): return projection.basis_xform(Vector2(p.x, p.y)))
	else:
		shape = CollisionShape2D.new()
		shape.shape = RectangleShape2D.new()
		shape.shape.size = Vector2(object.width, object.height)
		shape.position = shape.shape.size / 2
	shape.one_way_collision = properties.get("one_way_collision", false)
	body.add_child(shape, true)
	return body


func projection_of(map):
	if map.orientation != "isometric":
		return Transform2D.IDENTITY
	var across = map.tilewidth / map.tileheight / 2
	var origin = Vector2(map.height * map.tilewidth / 2, 0)
	return Transform2D(Vector2(across, 0.5), Vector2(-across, 0.5), origin)


# Godot logs an error for a name that is no identifier.
func add_metadata(node, source):
	var properties = properties_of(source)
	for name in properties:
		node.set_meta(name, properties[name])


func properties_of(source):
	var properties = {}
	for property in source.get("properties", []):
		properties[property.name] = property.value
	return properties
