/**
 * What may be said at each cue, as speaker and words. `$place` stands for a place's name, and `$way` for a compass point.
 * A line is spoken once in an operation; when a cue's lines have run out, it passes in silence.
 */

// biome-ignore format: a table
export const RADIO = {
  raidStarts: [
    ["Lantern", "$place by the back way. Try to arrive with some missiles."],
    ["Lantern", "Follow the low ground to $place. You will smell it first."],
    ["Lantern", "Off you go. I have always wanted to see a depot from a long way away."],
  ],
  blindStarts: [
    ["Lantern", "If you can see $place, it can see you. So do not look."],
    ["Lantern", "Down in the weeds, please. Lower than that."],
    ["Lantern", "The launchers are only as good as the dish. Get the dish."],
  ],
  suppressStarts: [
    ["Lantern", "They are awake at $place, and they have had coffee."],
    ["Lantern", "Pick your next hill before you leave this one."],
    ["Lantern", "A missile cannot follow you through a rock. Remember that."],
  ],
  scrambleStarts: [
    ["Lantern", "Save the boost for the last stretch into $place."],
    ["Lantern", "Quietly as far as the fence, and then very loudly."],
    ["Lantern", "Every one you catch parked is one you need not chase."],
  ],
  armourStarts: [
    ["Lantern", "Tanks today. Be behind them."],
    ["Lantern", "$place is all engines and shouting. They will not hear you coming."],
  ],
  blockadeStarts: [
    ["Lantern", "Make for the water. There is no cover on it, so make for it late."],
    ["Lantern", "The tide is in at $place, and so is everything else."],
  ],
  sweepStarts: [
    ["Lantern", "I have nothing on the screen but hiss. Use your eyes."],
    ["Lantern", "You are flying blind to $place. Assume that every bush is armed."],
  ],
  reliefStarts: [
    ["Lantern", "Mind the houses at $place. People are fond of them."],
    ["Lantern", "$place has hung its washing out in the shape of an arrow."],
  ],
  convoyStarts: [
    ["Lantern", "They are still loading. Clear the way, and I will say when they roll."],
    ["Lantern", "Get to the road before they do."],
    ["Lantern", "Same trucks, same crates. Let us make it the same result."],
  ],
  escortStarts: [
    ["Lantern", "They are loaded and waiting. Clear the way to them first."],
    ["Lantern", "The flour leaves when you get there, and not before."],
  ],
  defendStarts: [
    ["Lantern", "$place can see dust on three sides. Do hurry."],
    ["Lantern", "They are ringing the bell at $place. That is not for lunch."],
  ],
  rescueStarts: [
    ["Lantern", "Three beacons, and I will lead you to each. Leave room in the back."],
    ["Wren", "I am not down. I am parked, in some trees. Come anyway."],
  ],
  liftStarts: [
    ["Lantern", "It weighs two tons and it swings. I mention it now."],
    ["Lantern", "The smith says it is the green one, and not to drop it."],
  ],
  reconStarts: [
    ["Lantern", "Camera, not cannon. I know it is hard."],
    ["Lantern", "Nobody knows that you are out. Let us keep it so."],
  ],
  chaseStarts: [
    ["Lantern", "They are sealing the satchels. Get your boost charged."],
    ["Lantern", "Three couriers, one of you. I have done the sum and it is fine."],
  ],
  duelStarts: [
    ["The Bursar", "A duel is an unsecured risk. I have placed a few things on the way."],
    ["The Bursar", "I do not approve of duels. I have, however, sold tickets."],
  ],
  finaleStarts: [
    ["Lantern", "This is the one. Everybody is listening, so no swearing."],
    ["Lantern", "Once more to $place. Lower, and meaner."],
    ["Lantern", "Last of the fuel, Ridgeline. Make it loud."],
  ],
  night: [
    ["Lantern", "It is black out there. {nightVision} if you want it."],
    ["Lantern", "No moon to speak of. {nightVision} helps."],
  ],
  jammed: [
    ["Lantern", "Their jammer is on. No arrows until you are nearly on top of them."],
  ],
  wren: [
    ["Wren", "On your wing. {sendWingman} and I bite whatever you point at."],
    ["Wren", "I shall take the ones on the left. Your left. Probably."],
    ["Wren", "I have been told to follow you and not to have ideas."],
    ["Wren", "Lovely day for it. Loser washes the windscreens."],
    ["Wren", "If I go quiet, it is concentration and not a crash."],
  ],
  outworks: [
    ["Lantern", "There is a ring of posts round $place. Take them in any order you like."],
    ["Lantern", "Peel it first. Stay outside its guns, and work your way round."],
    ["Lantern", "$place has put out a fence. Every post has an arrow."],
    ["Lantern", "The outskirts first. Nobody in $place will miss them until tea."],
    ["Lantern", "Go round before you go in. I do not want them behind you."],
    ["Lantern", "Posts all round $place, and none can see the next. Oblige them."],
    ["Lantern", "Once round the outside, please, and then the middle."],
  ],
  checkpoint: [
    ["Lantern", "A checkpoint, all parked in a huddle. One salvo, if you are tidy."],
    ["Lantern", "They have put a pole across the road. You may ignore the pole."],
    ["Lantern", "Trucks ahead, stopping people. Stop them."],
    ["Lantern", "Another toll booth. They breed."],
  ],
  lookout: [
    ["Lantern", "A tower ahead. It needs three seconds to be sure of you."],
    ["Lantern", "There is a man up a ladder with binoculars. Mind he does not finish looking."],
    ["Lantern", "Lookout coming up. Be the last thing it logs."],
    ["Lantern", "That tower has a telephone. Get there before he finds the number."],
  ],
  guns: [
    ["Lantern", "Flak ahead. It cannot aim down, so be down."],
    ["Lantern", "Three guns, barrels up. Go in under their chins."],
    ["Lantern", "Whatever you do next, do not pop up."],
    ["Lantern", "Flak. Pretend that you are a lawnmower."],
  ],
  dump: [
    ["Lantern", "A fuel dump, with the guns parked round it. Somebody will be spoken to."],
    ["Lantern", "They have stacked the fuel in the shade. Warm it up."],
    ["Lantern", "Fuel ahead. You need only hit one thing."],
    ["Lantern", "That is a winter's heating for three villages. Well, it was."],
  ],
  tanks: [
    ["Lantern", "Two tanks, dozing. They are soft behind, like most of us."],
    ["Lantern", "Tanks ahead. Go past them, and turn round."],
    ["Lantern", "Armour. Be somewhere else when the shell gets there."],
    ["Lantern", "If they turn to face you, you are doing it wrong."],
  ],
  launcher: [
    ["Lantern", "A launcher, out on its own with no radar. Creep up on it."],
    ["Lantern", "One launcher ahead, and it is short-sighted."],
    ["Lantern", "They have hidden a launcher here. Not well."],
    ["Lantern", "A launcher. Get within two hundred metres, and it cannot fire."],
  ],
  spotters: [
    ["Lantern", "Three scouts. They will scatter, so mark them all at once."],
    ["Lantern", "Spotters ahead. Five seconds, and they tell everyone."],
    ["Lantern", "Scouts, in a row, like ducks."],
    ["Lantern", "Three little ones. Boost if they run."],
  ],
  runHome: [
    ["Lantern", "That is everything. Now run for it, and stop for nobody."],
    ["Lantern", "They are closing the way behind you. Go through them."],
    ["Lantern", "Home, and do not be proud about it. Skim, and boost."],
    ["Lantern", "Time to leave. They have lined the route for you."],
    ["Lantern", "Out you come. Low and fast."],
    ["Lantern", "Do not stay to be thanked."],
    ["Lantern", "Run. I shall leave the door open."],
  ],
  column: [
    ["Lantern", "A column on the move, tank in front. Start at the back."],
    ["Lantern", "Dust ahead. Four of them, nose to tail."],
    ["Lantern", "There is a column crossing your way, and it has not looked up."],
    ["Lantern", "Traffic. Thin it out."],
  ],
  boats: [
    ["Lantern", "Patrol boats. Keep the shore between you until you are ready."],
    ["Lantern", "Three boats, and nowhere for them to hide."],
    ["Lantern", "Boats ahead. Their guns glow before they fire."],
    ["Lantern", "The navy is out. It is not a large navy."],
  ],
  patrol: [
    ["Lantern", "A gunship, with a scout to do its looking. The scout first."],
    ["Lantern", "Rotors ahead, and not ours."],
    ["Lantern", "An air patrol. See it before it sees you."],
    ["Lantern", "Two in the air. One runs and one bites."],
  ],
  jets: [
    ["Lantern", "Jet up from $place. Do not chase it. It will come back."],
    ["Lantern", "$place has noticed you. Fast one, from the $way."],
    ["Lantern", "Jet, $way. I do wish somebody would visit $place."],
    ["Lantern", "That noise is from $place. Parry late."],
    ["Lantern", "Here comes $place again, $way, in a hurry."],
    ["Lantern", "Something quick from the $way. Cross its path, never run along it."],
    ["Lantern", "$place sends its regards, at three hundred knots."],
  ],
  gunships: [
    ["Lantern", "Gunship from $place, coming in from the $way."],
    ["Lantern", "$place has sent somebody. Watch the $way."],
    ["Lantern", "Rotors to the $way. That is $place, earning its keep."],
    ["Lantern", "You are being followed, from $place."],
    ["Lantern", "Company, $way. They will try for your flank."],
    ["Lantern", "$place again. They must be running out of pilots."],
    ["Lantern", "From the $way, low, and cross. $place, of course."],
  ],
  payOffice: [
    ["Lantern", "The Tithe's pay is off to the $way. Unpaid guards fight badly."],
    ["Lantern", "If you have a minute, the wages for headquarters are just $way of you."],
    ["Lantern", "Pay office, $way, with supplies beside it. Only a thought."],
    ["Lantern", "A small detour $way, and nobody at headquarters gets paid on Friday."],
    ["Lantern", "They are counting out wages to the $way. It would be rude to interrupt. Do."],
    ["Lantern", "The paymaster is $way of you, and thinks that he is safe."],
    ["Lantern", "More pay, $way. I leave it to your conscience."],
  ],
  payOfficeDown: [
    ["Lantern", "It is snowing banknotes. Headquarters will be short of men tomorrow."],
    ["Lantern", "That is a sentry or two who will not turn up."],
    ["The Bursar", "That was the payroll. The staff will be asked to regard it as a saving."],
    ["The Bursar", "Wages are suspended. Morale will be deducted from the next ones."],
    ["The Bursar", "I had just had those coins sorted by year."],
    ["The Bursar", "There is talk of a union. I hold you responsible."],
    ["The Bursar", "The men are now being paid in vouchers for pay."],
  ],
  lateDrop: [
    ["Lantern", "You have been out a while. I have had a crate dropped by the last objective."],
    ["Lantern", "Watch your fuel. There is a crate at the far end."],
    ["Lantern", "Supplies are down, where you finish. Do finish."],
    ["Lantern", "A crate, at the end of the route, with sandwiches."],
    ["Lantern", "I have sent fuel on ahead of you."],
    ["Lantern", "There is a drop waiting at the last stop."],
    ["Lantern", "One more crate, at the end. That is the cupboard bare."],
  ],
  convoySeen: [
    ["Lantern", "Those trucks are going to rebuild $place. Unless they are not."],
    ["Lantern", "The convoy for $place is near you, if you have rounds to spare."],
    ["Lantern", "That is $place going by, in kit form."],
    ["Lantern", "Spare parts for $place, quite close. I say no more."],
  ],
  convoyStopped: [
    ["Lantern", "So $place stays broken. Good."],
    ["Lantern", "No parts for $place, then."],
    ["Lantern", "$place will have to go on waiting."],
    ["Lantern", "That saves a second trip to $place."],
  ],
  bursar: [
    ["The Bursar", "To the pilot. $place was not insured against you. It is now, too late."],
    ["The Bursar", "I have opened a second page for your account."],
    ["The Bursar", "That was a capital asset. You will be billed at replacement cost."],
    ["The Bursar", "Noted. Itemised. Carried forward."],
    ["The Bursar", "I am not angry. I am adding up."],
    ["The Bursar", "Interest on your account is now being charged hourly."],
    ["The Bursar", "Do you know what those cost? You shall."],
    ["The Bursar", "I have had to send out for more red ink."],
    ["The Bursar", "Kindly stop. This is a final reminder."],
  ],
  sortieWon: [
    ["Lantern", "That will do. Come home."],
    ["Lantern", "Done, and the kettle is on."],
    ["Lantern", "Good. I shall move a pin."],
    ["Lantern", "That is the lot. Mind the washing line as you land."],
    ["Lantern", "Nicely flown. Do not tell anyone I said so."],
    ["Lantern", "All done. They will be up all night with the map."],
    ["Lantern", "Home, please, while there is still some helicopter."],
  ],
  ambush: [
    ["Lantern", "That was too quiet. They are all round you!"],
    ["Lantern", "It is a trap. Get down!"],
    ["The Bursar", "You will find that I have brought a payment forward."],
    ["The Bursar", "I took the liberty of expecting you."],
  ],
  downedFriend: [
    ["Lantern", "Change of plan. The mail plane is down, $way of you, with trucks closing."],
    ["Lantern", "A beacon, $way. It is the postman, and he has been shot at."],
    ["Lantern", "The mail has come down again, $way. He says that he is used to it."],
  ],
  strandedLorry: [
    ["Driver", "Anybody! I am $way of you with a flat tyre, and there are gunships!"],
    ["Driver", "Is that Ridgeline? I am $way, I am carrying eggs, and they are shooting!"],
    ["Driver", "Wrong turning, very sorry. Gunships on me, $way of you!"],
  ],
  gale: [
    ["Lantern", "The glass has dropped like a brick. Stay low, or the wind will have you."],
    ["Lantern", "Here comes the gale. The higher you go, the farther you go sideways."],
    ["Lantern", "The weather is closing in. Every pop-up will cost you ground."],
  ],
  runaways: [
    ["Lantern", "Some got out, going $way, fully loaded. After them."],
    ["Lantern", "There go the drivers, $way, in their pyjamas."],
    ["Lantern", "Runaways to the $way. Do not let them start again elsewhere."],
  ],
  blinded: [
    ["Lantern", "The dish is down, and its launchers can see half as far. Go and introduce yourself."],
    ["Lantern", "They are shouting into a dead telephone. Now is the time."],
    ["Lantern", "No radar. They are looking out of the window for you."],
  ],
  secondBattery: [
    ["Lantern", "More launchers, $way! They were under nets."],
    ["Lantern", "A second battery, to the $way, and it has you. Hide!"],
    ["Lantern", "There is always another one. To the $way."],
  ],
  scramble: [
    ["Tower", "Scramble! Scramble! Leave the pudding!"],
    ["Tower", "All aircraft up! No, sign for them afterwards!"],
    ["Tower", "That is not one of ours! Who has the keys?"],
  ],
  homecoming: [
    ["Lantern", "Their patrol is coming home from the $way, and has just seen home."],
    ["Lantern", "Two more, $way, with nowhere left to land."],
    ["Lantern", "The ones that were out are back. To the $way, and upset."],
  ],
  squadron: [
    ["Lantern", "The squadron has turned round. Four tanks, from the $way."],
    ["Lantern", "Tanks to the $way, coming back for their things."],
  ],
  frigate: [
    ["Frigate", "This is a restricted harbour. It was a restricted harbour. Stand by to be fired on."],
    ["Frigate", "Who did that to our berth? Clear for action!"],
  ],
  relays: [
    ["Lantern", "The hiss has stopped, but two relays are warming up. Run!"],
    ["Lantern", "I can see again! Two relays, and not long. Boost."],
  ],
  wave: [
    ["Lantern", "Here they come, from the $way."],
    ["Lantern", "Next lot, $way."],
    ["Lantern", "To the $way now. Go out and meet them."],
    ["Lantern", "More, from the $way. They do keep on."],
    ["Lantern", "Look $way. Quickly."],
    ["Lantern", "The $way this time, and they mean it."],
    ["Lantern", "Another wave, $way. The bell-ringer is getting tired."],
    ["Lantern", "From the $way. That must be nearly all of them."],
  ],
  lorries: [
    ["Driver", "We are rolling, and the brakes are not worth mentioning."],
    ["Driver", "Four lorries, off now. Shout if there is anything in the road."],
  ],
  ferry: [
    ["Marigold", "Casting off. She does one speed, and this is it."],
    ["Marigold", "Under way, and low in the water. Keep them off us."],
  ],
  roadside: [
    ["Lantern", "More of them, up ahead. Get there first."],
    ["Lantern", "They are dug in all along the way. Keep ahead."],
  ],
  wrenAboard: [
    ["Wren", "About time. I shall fly on your wing from now on, where it is safe."],
    ["Wren", "Thank you. I had them surrounded. Find me a helicopter and I am yours."],
  ],
  hook: [
    ["Lantern", "Now hook it, and fly like a waiter."],
    ["Lantern", "Pick it up gently. It is older than both of us."],
  ],
  convoyRolls: [
    ["Lantern", "They are rolling. Get in front of them."],
    ["Lantern", "There they go. None of it is to arrive."],
    ["Lantern", "The convoy is away. Your turn."],
  ],
  lateCover: [
    ["Lantern", "Their air cover, from the $way. Late, but keen."],
    ["Lantern", "Gunships, $way, looking for a convoy to protect."],
    ["Lantern", "And here is the escort, $way, just in time for nothing."],
  ],
  courier: [
    ["Lantern", "The first satchel is leaving. Get after it."],
    ["Lantern", "Another courier, further on. Keep your speed."],
    ["Lantern", "There is one warming up ahead. Go, go."],
    ["Lantern", "That one has done this before. Boost."],
    ["Lantern", "One more satchel. Do not stop for anything."],
    ["Lantern", "Courier ahead, and light on his feet."],
  ],
  spotted: [
    ["Tower", "Helicopter! With a camera! Send somebody!"],
    ["Tower", "I have seen it twice, so it counts. Gunship, please."],
    ["Tower", "It is behind the hill. I can see its ears."],
  ],
  photographed: [
    ["Lantern", "All three, and in focus. I know where every gun is. Now get out."],
    ["Lantern", "Lovely. You can read the names on the pegs. Come away."],
  ],
  tail: [
    ["Lantern", "You have been followed. Do not bring them home."],
    ["Lantern", "Two on your tail. They want the film."],
  ],
  magpieGreets: [
    ["Magpie", "Ridgeline! You came. I have had the new one painted specially."],
    ["Magpie", "There you are. Shall we say first to the ground?"],
  ],
  magpieHurt: [
    ["Magpie", "Oh, that was rude. Do it again, I was not watching."],
    ["Magpie", "You have been practising. How very middle class."],
  ],
  magpieBeaten: [
    ["Magpie", "Well flown. Take whatever you like from the wreck; I always do."],
    ["Magpie", "Down again. I begin to think it is me."],
  ],
  magpieGuards: [
    ["Magpie", "You did not answer my card. So I have come to the office."],
    ["Magpie", "I am on a retainer now. It is humiliating. En garde."],
    ["Magpie", "Once more, then, for the wages."],
  ],
  airshipStage1: [
    ["Lantern", "That is not a cloud. That is the Ledger. Start with the guns underneath."],
    ["Lantern", "That is the Ledger, and every page of it is armed. The gondolas first."],
    ["Lantern", "The Ledger. Skim in under her, and take the gondolas."],
  ],
  airshipStage2: [
    ["Lantern", "Her guns are gone. Now the engines!"],
    ["Lantern", "Engines next. She is turning away."],
    ["Lantern", "The engines, Ridgeline!"],
  ],
  airshipStage3: [
    ["Lantern", "She is sagging. Get above her, and hit the valves!"],
    ["Lantern", "Now the valves, on top!"],
    ["Lantern", "She is wide open. Finish it!"],
  ],
  landshipStage1: [
    ["Lantern", "That building is moving. It is the Bailiff. Take its turrets first."],
    ["Lantern", "The Bailiff has come to the door in person. Turrets first."],
    ["Lantern", "Four turrets, on a house, on tracks. Start with the turrets."],
  ],
  landshipStage2: [
    ["Lantern", "No more turrets. Its boilers are at the back. Get round!"],
    ["Lantern", "Now the back of it!"],
    ["Lantern", "Behind it, Ridgeline!"],
  ],
  landshipStage3: [
    ["Lantern", "It has split open. The furnace, now!"],
    ["Lantern", "There is its heart. Hit it!"],
    ["Lantern", "The furnace! Finish it!"],
  ],
  vaultStage1: [
    ["Lantern", "That is the Vault. Nothing will mark it while the pylons stand."],
    ["Lantern", "The Vault is shielded. Pylons first."],
    ["Lantern", "No key for the Vault. Take its pylons instead."],
  ],
  vaultStage2: [
    ["Lantern", "The shield is down. Keep out of the light, and take its turrets!"],
    ["Lantern", "Now its guns. Use the ground!"],
    ["Lantern", "The guns next!"],
  ],
  vaultStage3: [
    ["Lantern", "The shutters open after each barrage. Be ready!"],
    ["Lantern", "It has to open to fire. Wait for it."],
    ["Lantern", "The shutters! Now!"],
  ],
  bursarBargains: [
    ["The Bursar", "I am prepared to discuss instalments."],
    ["The Bursar", "We could call it a rounding error."],
    ["The Bursar", "Perhaps a position could be found for you. In collections."],
  ],
  bursarPleads: [
    ["The Bursar", "A rebate! Ridgeline, I am offering a rebate!"],
    ["The Bursar", "I shall waive the interest. Most of the interest."],
    ["The Bursar", "This is not deductible!"],
  ],
  warWon: [
    ["Lantern", "Account closed. Come home, Ridgeline. Everybody is outside."],
    ["Lantern", "That is the end of the Tithe here. I believe that I shall have a biscuit."],
    ["Lantern", "Paid in full. Oh, well done."],
  ],
} satisfies Record<string, [from: string, text: string][]>;

export type RadioCue = keyof typeof RADIO;
