"""Plays the trials of course.ts on the level that the manual's snippet, game.py, loads."""

import json
import math
import runpy
import sys

import pygame
import pymunk


# Each adds a player, and yields where its feet are after each step.
def with_rects(game, x, y, vx, vy):
    player = pygame.Rect(x - 6, y - 14, 12, 14)
    while True:
        vy += 10
        if game["move"](player, vx // 60, round(vy / 60)):
            vy = 0
        yield player.midbottom


def with_pymunk(game, x, y, vx, vy):
    body = pymunk.Body(1, math.inf)
    body.position = x, y - 7
    body.velocity = vx, vy
    shape = pymunk.Poly.create_box(body, (10, 12), radius=1)
    shape.collision_type = game["PLAYER"]
    game["space"].add(body, shape)

    def steer(body, *rest):
        body.velocity = vx, body.velocity.y
        pymunk.Body.update_velocity(body, *rest)

    body.velocity_func = steer
    while True:
        game["space"].step(1 / 60)
        yield body.position.x, body.position.y + 7


add_player = {"Rects": with_rects, "pymunk": with_pymunk}[sys.argv[1]]
pygame.display.set_mode((1, 1))
for trial in json.loads(sys.argv[2]):
    kinds = []
    steps = trial.pop("steps")
    feet = add_player(runpy.run_path("game.py", {"on_sensor": kinds.append}), **trial)
    print(json.dumps({"path": [next(feet) for _ in range(steps)], "kinds": kinds}))
