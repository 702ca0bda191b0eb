-- An event's JSON gets four parts: plan, roster, progress and posted.
-- The function is in schimmel/store/upgrades/events_3.py.
UPDATE events SET state = event_in_parts(state);
