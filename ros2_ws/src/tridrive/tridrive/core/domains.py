"""Which weights know the pictures at hand, and so whose answers may drive the car."""

from __future__ import annotations

from tridrive.core.faults import PERCEPTION
from tridrive.core.records import SLOW_AGENTS
from tridrive.core.settings import Profile
from tridrive.core.weights import SIMULATOR_DOMAIN, card_of, weight_files


def strangers(profile: Profile, origin: str) -> list[str]:
    """The boxes whose weights have not learnt from pictures of that origin."""
    forced = profile.routing.agent
    idle = {"memory", *(agent for agent in SLOW_AGENTS if forced not in ("auto", agent))}
    domains = {
        box: card_of(box, path).get("domain", "") for box, path in weight_files(profile).items() if box not in idle
    }
    if origin != SIMULATOR_DOMAIN:
        return [box for box, domain in domains.items() if domain == SIMULATOR_DOMAIN]
    # Perception's heads begin in the simulator, whatever they are adapted to later.
    return [box for box, domain in domains.items() if origin not in domain and box != PERCEPTION]


def obeys_slow_agents(profile: Profile, origin: str) -> bool:
    """Whoever forces a slow agent, or the blocking schedule, wants to see it drive."""
    routing, chosen = profile.routing, profile.supervisor.obey_slow_agents
    if routing.schedule == "blocking":
        return True
    if chosen is not None:
        return chosen
    return routing.agent != "auto" or not any(agent in strangers(profile, origin) for agent in SLOW_AGENTS)
