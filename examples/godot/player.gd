# A box that walks, jumps and climbs. Speeds are in pixels a second.
extends CharacterBody2D

const GRAVITY := 900.0
const WALK_SPEED := 110.0
const JUMP_SPEED := 360.0
const CLIMB_SPEED := 85.0
# How much of the way to the wanted speed one physics step goes.
const GRIP := 0.3
const GRIP_ON_ICE := 0.025

@onready var start := position


func _physics_process(delta: float) -> void:
	if touches("spikes"):
		position = start
		velocity = Vector2.ZERO

	var wanted := Input.get_axis("ui_left", "ui_right") * WALK_SPEED
	velocity.x = lerpf(velocity.x, wanted, GRIP_ON_ICE if touches("ice") else GRIP)

	if Input.is_action_pressed("ui_up") and touches("ladder"):
		velocity.y = -CLIMB_SPEED
	elif Input.is_action_pressed("ui_accept") and is_on_floor():
		velocity.y = -JUMP_SPEED
	else:
		velocity.y += GRAVITY * delta
	move_and_slide()


# Each object of the map's Sensors layer is an Area2D, with its kind as metadata.
func touches(kind: String) -> bool:
	for area: Area2D in $Feeler.get_overlapping_areas():
		if area.get_meta("kind", "") == kind:
			return true
	return false
