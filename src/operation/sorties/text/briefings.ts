/** The briefings of each type of sortie. `$place` stands for the name of its place. A briefing is given once in an operation. */
import type { SortieType } from "../../state/operation.ts";

export const BRIEFINGS: Readonly<Record<SortieType, readonly string[]>> = {
  raid: [
    "Everything that the Tithe mends, it mends with parts from $place. The fuel is stacked next to the stores, because that was quicker to count. Light one corner and stand back.",
    "$place has a spare for everything you have ever shot, on numbered shelves. Burn the shelves. The drivers sleep in their cabs, so expect a few to run.",
    "The clerks at $place have just finished a stocktake. It took nine weeks. Go and change the answer.",
  ],
  blind: [
    "The dish on $place sees over every ridge, and tells the launchers what it sees. It cannot see its own feet. Come up from underneath, then go and find the crews who were relying on it.",
    "Lantern can hear $place on her fillings. While it turns, the launchers reach twice as far. Keep the ground between you until the last moment.",
    "They hauled a radar up $place with forty borrowed oxen, and kept the oxen. Take it down the quick way.",
  ],
  suppress: [
    "Nothing has flown through $place since the launchers came. They will know that you are coming, so go from one fold of the ground to the next, and parry what you cannot hide from.",
    "The battery at $place charges a toll of one missile for each aircraft. There is talk of a second battery, to take the change.",
    "The crews at $place are paid by the missile, and it has been a slow month. Make them miss, then make them stop.",
  ],
  scramble: [
    "The aircraft that keep finding you live at $place. On the ground they are only expensive sheds. Once the alarm goes, one more gets up every ten seconds, so do not linger over it.",
    "$place has its aircraft parked in a neat row, for an inspection. You are the inspection. Be quick, and watch the sky afterwards: one patrol is still out.",
    "It is lunchtime at $place, and the mess is a long way from the hangars. That is your whole advantage. Spend it fast.",
  ],
  armour: [
    "Every tank that you have met came from $place. They are thick in front and thin behind, like the men who ordered them. Catch them parked, then meet the squadron that is out on exercise.",
    "The camp at $place sends a tank to every crossroads. Close it, and the roads go back to being roads. Keep moving: their shells are slow, but they do arrive.",
  ],
  blockade: [
    "No fishing boat has gone out since the Tithe took $place. Wreck the quay and the patrol boats have nowhere to refuel. Their frigate is not far off, and will take it personally.",
    "$place lands the Tithe's guns and ships out everybody's grain. Topple the cranes. Keep a salvo for the frigate, which can stop only one missile at a time.",
  ],
  sweep: [
    "$place is why your arrows have gone quiet. You will meet things on the way without warning. Fell the mast, then race to its relays before they take over the noise.",
    "The mast at $place plays the tax code, backwards, on every frequency. Lantern asks that you stop it as a personal favour. Two relays will try to carry on.",
  ],
  relief: [
    "The Tithe has parked its tanks among the houses at $place, and is charging the houses for it. Pick them out one by one. They will want it back, so stay until they have tried.",
    "$place has been assessed, and is being made to billet the assessors. Everyone is in the cellars. Go and give them their street back.",
  ],
  convoy: [
    "A convoy is on its way to rebuild $place, with everything that you broke, new, in crates. It will drive harder once it has seen you. Let none of it arrive.",
    "The Bursar has approved the repair of $place, in triplicate. The parts are on the road. See that they stay there.",
    "They mean to have $place working again by morning. It would be a pity to have to flatten it twice. Stop the convoy.",
  ],
  escort: [
    "$place has eaten its seed corn and is starting on the thatch. Flour is going through today, and it will not stop for anything. Range ahead, and clear each ambush before it gets there.",
    "If $place is not fed this week it will sign whatever the Tithe puts in front of it. The drivers are volunteers, and one is a gunsmith with a present for you. Get them in.",
  ],
  defend: [
    "$place has told the collectors to go away, in writing. They are coming back with everything, from one side after another, and they want the granary. They will not be looking at you. Use that.",
    "The Tithe has served notice on $place: the granary, or the granary in ashes. The village has chosen you instead. Go out to meet each wave before it is in range.",
  ],
  rescue: [
    "Wren borrowed a crew and went to look at $place without telling anyone. They came down in three pieces of country. Land by each of them. On the ground you cannot dodge, so clear the guns first.",
    "Three beacons came on near $place an hour ago, and one of them is swearing. That will be Wren. The Tithe has heard them too.",
  ],
  lift: [
    "The smith at $place could keep you flying like new, if the Tithe had not impounded her lathe. It is in a field, under guard, with a label on. With a load you can neither skim nor boost, but every weapon works.",
    "$place had the only lathe in the district until it was seized for arrears. Fetch it home, and you will never take off patched again.",
  ],
  recon: [
    "Nobody knows what is inside $place, but three outposts do. Photograph each, and leave it standing. A tower that is sure of you will call a gunship, so take two short looks and not one long one.",
    "The Tithe pins its gun plans to the wall, where they can be read from a helicopter. Lantern would like copies before you call on $place. Quietly, if you can.",
  ],
  chase: [
    "The Tithe's jammers spoil its own radios, so tonight's orders go by air, in three satchels. If none arrives, nobody moves. Each courier is faster than the last, and all of them know where the guns are.",
    "The Bursar has written to every post, and the letters are leaving by scout. Catch all three, and his whole army will sit and wait to be told.",
  ],
  duel: [
    "Magpie sends his compliments, and a map reference. Decline, and he will wait for you at headquarters instead. He is faster than you and his gun reaches farther, but he cannot bear to wait. Hide, and let him come looking.",
    "A card has come, with a black and white edge. Magpie has a new helicopter and a space on his wall. What has not seen you cannot drop a flare, so have a salvo ready.",
  ],
  finale: [
    "The books are at $place, and so is the Bursar, inside the largest thing that he has ever signed for. Whatever you have left standing will come to help him. Take it apart a piece at a time.",
    "$place again. They have swept up since your last visit, and sent you the bill for the broom. You know how it comes apart now.",
    "There is fuel for one more flight, and Lantern has put all of it in your tank. $place, then. Close the account.",
  ],
};
