"""A sheet for any game that zanzi does not know: the players say what each of them scores."""
