"""The task turno, with counters for fleets."""

import sys
from collections import Counter, defaultdict
from itertools import combinations

ROLES = "IBFD#"
HULL = dict(zip(ROLES, (10, 16, 30, 90, 25)))
ATTACK = dict(zip(ROLES, (5, 7, 6, 18, 5)))
TABLE = "100 175 50 50 60,50 100 175 80 150,175 50 100 80 100,110 110 110 100 110,100 100 100 100 100"
PERCENT = {role: dict(zip(ROLES, map(int, row.split()))) for role, row in zip(ROLES, TABLE.split(","))}

routes, fleets, forts = defaultdict(set), defaultdict(Counter), Counter()
empires, truces, orders = [], [], []


def text(fleet):
    return " ".join(f"{fleet[role]}{role}" for role in ROLES if fleet[role]) or "-"


def battle(names, sides):
    hurt = [Counter(), Counter()]
    for number in range(1, 7):
        if not all(sides):
            break
        for own, enemy in ((0, 1), (1, 0)):
            for role, count in sides[own].items():
                target = max((it for it in ROLES if sides[enemy][it]), key=PERCENT[role].get)
                hurt[enemy][target] += count * ATTACK[role] * PERCENT[role][target] // 100
        lost = [Counter({it: h[it] // HULL[it] for it in h}) & s for h, s in zip(hurt, sides)]
        hurt = [Counter({it: h[it] % HULL[it] for it in h}) for h in hurt]
        losses = " / ".join(str(sum(it.values())) for it in lost)
        print(f"Ronda {number}: {text(sides[0])} | {text(sides[1])} pérdidas {losses}")
        sides = [side - gone for side, gone in zip(sides, lost)]
    if all(sides):
        print(f"Sin vencedor tras seis rondas: {text(sides[0])} | {text(sides[1])}.")
    elif any(sides):
        print(f"Victoria de {names[not sides[0]]}. Quedan: {text(sides[0] + sides[1])}.")
    else:
        print("Las dos flotas quedan destruidas.")
    return sides


def step(origin, goal):
    near = {goal}
    while not near & routes[origin]:
        near = near.union(*(routes[system] for system in near))
    return min(near & routes[origin])


def turn():
    flights = []
    for empire, origin, goal, wanted in sorted(orders, key=lambda order: empires.index(order[0])):
        ships = wanted & fleets[empire, origin]
        fleets[empire, origin] -= ships
        if ships:
            flights.append((empire, step(origin, goal), goal, ships))
    for empire, system, _, ships in flights:
        fleets[empire, system] += ships
    orders[:] = [flight for flight in flights if flight[1] != flight[2]]
    for place, count in forts.items():
        fleets[place]["#"] = count
    for system in sorted(routes):
        for a, b in combinations(empires, 2):
            if {a, b} not in truces and fleets[a, system] and fleets[b, system]:
                print(f"Batalla en {system}: {a} contra {b}")
                fleets[a, system], fleets[b, system] = battle((a, b), [fleets[a, system], fleets[b, system]])
    for empire in empires:
        for system in sorted(routes):
            del fleets[empire, system]["#"]
            if fleets[empire, system]:
                print(f"{empire} en {system}: {text(fleets[empire, system])}")


played = 0
for word, *rest in map(str.split, sys.stdin):
    if word in ("flota", "fortalezas") and rest[0] not in empires:
        empires.append(rest[0])
    if word == "rutas":
        for one, other in (map(int, route.split("-")) for route in rest):
            routes[one].add(other)
            routes[other].add(one)
    elif word == "flota":
        fleets[rest[0], int(rest[1])] += Counter(dict(zip(ROLES, map(int, rest[2:]))))
    elif word == "fortalezas":
        forts[rest[0], int(rest[1])] += int(rest[2])
    elif word == "paz":
        truces.append(set(rest))
    elif word == "go":
        orders.append((rest[0], int(rest[1]), int(rest[2]), Counter(dict(zip(ROLES, map(int, rest[3:]))))))
    elif word == "turno":
        for _ in range(int(rest[0]) if rest else 1):
            played += 1
            print(f"Turno {played}")
            turn()
