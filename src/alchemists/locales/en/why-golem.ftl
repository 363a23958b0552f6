### The steps of an explanation that rest on the golem. A trigger is the size and color that a part reacts to.

part-ears = ears
part-chest = chest
trigger-big_red = big red
trigger-small_red = small red
trigger-big_green = big green
trigger-small_green = small green
trigger-big_blue = big blue
trigger-small_blue = small blue

why-triggers =
    { $triggers ->
        [1] { NAME("trigger", $trigger1) }
        [2] { NAME("trigger", $trigger1) } or { NAME("trigger", $trigger2) }
        [3] { NAME("trigger", $trigger1) }, { NAME("trigger", $trigger2) } or { NAME("trigger", $trigger3) }
        [4] { NAME("trigger", $trigger1) }, { NAME("trigger", $trigger2) }, { NAME("trigger", $trigger3) } or { NAME("trigger", $trigger4) }
        [5] { NAME("trigger", $trigger1) }, { NAME("trigger", $trigger2) }, { NAME("trigger", $trigger3) }, { NAME("trigger", $trigger4) } or { NAME("trigger", $trigger5) }
       *[6] { NAME("trigger", $trigger1) }, { NAME("trigger", $trigger2) }, { NAME("trigger", $trigger3) }, { NAME("trigger", $trigger4) }, { NAME("trigger", $trigger5) } or { NAME("trigger", $trigger6) }
    }
why-did =
    { $did ->
        [reacted] The golem’s { NAME("part", $part) } reacted to the { NAME("ingredient", $ingredient) }, so it has the size of the trigger.
        [unmoved] The golem’s { NAME("part", $part) } did not react to the { NAME("ingredient", $ingredient) }, so it lacks the size of the trigger.
       *[woke] The { NAME("ingredient", $ingredient) } helped to animate the golem, so in the color of the { NAME("part", $part) } it has a plus if the trigger is big, and a minus if it is small.
    }
why-left =
    { $count ->
        [1] { $alchemicals }
       *[other] one of { $alchemicals }
    }

why-alike = The golem reacts alike to the { NAME("ingredient", $ingredient) } and the { NAME("ingredient", $other) }, so they neutralize each other. The { NAME("ingredient", $other) } is not among { $partners }, so the { NAME("ingredient", $ingredient) } cannot be { why-any }.
why-unlike = The golem reacts differently to the { NAME("ingredient", $ingredient) } and the { NAME("ingredient", $other) }, so they do not neutralize each other. The { NAME("ingredient", $other) } is among { $partners }, so the { NAME("ingredient", $ingredient) } cannot be { why-any }.
why-animating = The { NAME("ingredient", $ingredient) } and the { NAME("ingredient", $other) } animate the golem, so they share two signs and differ in the third. If the { NAME("ingredient", $ingredient) } were { why-any }, the { NAME("ingredient", $other) } would have to be one of { $partners }. Those are crossed out, so the { NAME("ingredient", $ingredient) } is not.
why-trigger = { why-did } The { NAME("ingredient", $ingredient) } is { why-left }, so the trigger of the { NAME("part", $part) } is not { why-triggers }.
why-reaction = { why-did } The trigger of the { NAME("part", $part) } is { why-triggers }, so the { NAME("ingredient", $ingredient) } cannot be { why-any }.
why-colors = The ears and the chest react to different colors. The other part has taken { NAME("color", $color) }, so that is not the color of the { NAME("part", $part) }.
why-failed = With { NAME("trigger", $ears) } for the ears and { NAME("trigger", $chest) } for the chest, { $alchemicals } animate the golem. The { NAME("ingredient", $other) } is one of them and failed together with the { NAME("ingredient", $ingredient) }, so the { NAME("ingredient", $ingredient) } is neither.
why-suppose_trigger = Suppose that the trigger of the { NAME("part", $part) } were { why-triggers }.
why-cases_trigger = The trigger of the { NAME("part", $part) } must then be { why-triggers }. Try each.
why-case_trigger = If the trigger of the { NAME("part", $part) } is { why-triggers }:
why-no_trigger_left = That leaves no trigger for the { NAME("part", $part) }, which is impossible.
why-refuted_trigger = So the trigger of the { NAME("part", $part) } is not { why-triggers }.
why-tried = The notes say how the attempt with the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } ended.
why-one_pair = Only one pair animates the golem, and it is another than the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) }.
why-opposed = The { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } neutralize each other, as do any two that the golem reacts to alike. So they share no sign, and the pair that animates the golem shares two.
why-contrary = The pair that animates the golem has the same signs in the colors of both triggers, so it differs in size in just one of those, and just one part tells the two apart. But both parts tell the { NAME("ingredient", $first) } from the { NAME("ingredient", $second) }, so these two cannot animate it.
why-suppose_pair =
    { $outcome ->
        [lives] Suppose that the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } animated the golem.
       *[still] Suppose that the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } failed to animate the golem.
    }
why-refuted_pair =
    { $outcome ->
        [lives] So the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } cannot animate it.
       *[still] So the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } animate it.
    }
