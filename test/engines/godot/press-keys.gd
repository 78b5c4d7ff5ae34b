# Plays the example's main scene. Each trial starts it anew with the player's feet at `x` and `y`,
# and holds each action of `presses` for so many steps. It prints the feet's path in each, as JSON.
extends SceneTree

const FEET = Vector2(0, 7)


func _initialize():
	var paths = []
	for trial in JSON.parse_string(OS.get_cmdline_user_args()[0]):
		var main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
		root.add_child(main)
		await physics_frame
		var player = main.get_node("Player")
		player.position = Vector2(trial.x, trial.y) - FEET
		var path = []
		for key in trial.presses:
			if key[0]:
				Input.action_press(key[0])
			for step in int(key[1]):
				await physics_frame
				path.append([player.position.x, player.position.y + FEET.y])
			if key[0]:
				Input.action_release(key[0])
		paths.append(path)
		main.free()
	print(JSON.stringify(paths))
	quit()
