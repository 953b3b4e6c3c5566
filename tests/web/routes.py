import re


def every_route(app, game_id):
    """Each method of each rule in the route table, with something in every blank."""
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<[^>]+>", "0", rule.rule.replace("<game_id>", game_id))
        for method in sorted(rule.methods - {"OPTIONS", "HEAD"}):
            yield method, rule.rule, path
