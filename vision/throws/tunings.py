"""The numbers by which throws are decided, besides the weights of explanations."""

# Seconds of footage.
TOGETHER = 0.5  # the dice of one throw stop within this of each other
QUICKEST_THROW = 0.35  # out of sight; any less, and a die was only bumped
QUICKEST_USUAL_THROW = 0.85  # the same, of a die that is picked up, let go and rolls to rest
SLOWEST_SLIDE = 1.5  # out of sight; any more, and it could have been picked up and put down again
IN_THE_OPEN = 0.5  # of rest, after which a die is no longer explained anew at every frame
PATIENCE = 1.0  # of rest, after which missing dice are taken to be out of view
BUSY_PATIENCE = 3.0  # the same, where something keeps moving
ROW = 0.7  # of rest, for the row gesture
TOPPLE = 1.0  # a die that changes this soon after a throw had not finished falling
HAND_LEAVES = 2.0  # after a throw, within which a doubted die that shows another face was probably misread
GLIMPSE = 0.35  # of rest with no arm in view, after which any number of dice make a throw
WITH_AN_ARM = 0.85  # the same, while one is in view
UNCOVERING = 1.3  # dice that turn up this soon after such a throw lay under the hand, or were still rolling
NOTHING_ROLLS = 0.1  # of calm, which shows that no other die is on its way
ROLLING_ENDS = 0.3  # of calm, after which the table no longer says "rolling"
QUIET = 0.4  # of calm, before a wait may end

# Widths of a die, from centre to centre.
SAME_PLACE = 0.15
NEAR = 0.6
SAME_WAY = 0.75  # between the ways of two dice that were carried along, of which one was followed for longer
BESIDE = 1.5
LEANS_ON = 1.4  # at most, between a die and one that it leans on
HEAP = 1.1  # times the root of their number: at most, between any two dice that lie in a heap
ROW_STRAIGHT = 0.18  # the most by which a die of a row may be off its line
ROW_TOUCHING = 1.12

# Shares, from 0 to 1.
IN_A_CUP = 0.6  # of what surrounds a die is arm: it lies in a cup or a palm
LET_GO = 0.3  # at most, once the arm has let go of it
HIDDEN_PIPS = 0.5  # the chance that a die under a finger has the face that it had, whatever is read
ASKED_FROM, SURE_FROM = 0.05, 0.9  # the chance of a throw from which it is asked about, and is no longer doubted
CANNOT_WAIT = 0.25  # and from which it is asked about before the hands have left
NO_SIGN = 0.001  # the chance of having been thrown below which the way in which a die came says no more
EVEN_AT = 0.012  # that chance, against the best of a throw, at which a die is as likely to belong to it as not
SURELY_NO_TOKEN = 0.98  # the confidence from which a one that was set down is not doubted

# Added to a die's confidence, when there are too many dice to choose from.
ROLLED_BONUS = 0.5
STRANGER_PENALTY = 0.5

# How far the logarithm of one die's colour strays, as light and shadow fall on it.
TINT = 0.45  # between blue, green and red
SHADE = 0.9  # in all three together

# Dice.
MOST_MISSING = 12  # that are remembered, of those not in play
