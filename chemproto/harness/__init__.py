"""All that a protocol stands on: arms, roles, trials, their state, the wire, its transports and injected faults."""
