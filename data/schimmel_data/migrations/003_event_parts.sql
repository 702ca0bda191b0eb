-- An event's JSON gets four parts: plan, roster, progress and posted.
-- The function is in schimmel/store/flat_events.py.
UPDATE events SET state = event_in_parts(state);
