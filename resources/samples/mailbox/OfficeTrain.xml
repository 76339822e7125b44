<training>
<text file="OfficeTrain/a1.xml">
 <author id="legal"/>
  <body>
The other side have accepted our offer. I will draw up the settlement agreement tomorrow; payment is due within 21 days of signature.

MRH
</body>
</text>
<text file="OfficeTrain/a2.xml">
 <author id="dispatch"/>
  <body>
Dunlin away 09:52, 11 freight, 23 cars, 61 pax. Nothing left behind.
</body>
</text>
<text file="OfficeTrain/a3.xml">
 <author id="dispatch"/>
  <body>
See below. Is this one for you or for accounts?
</body>
</text>
<text file="OfficeTrain/a4.xml">
 <author id="engineer"/>
  <body>
port main running hot again, 88C at cruise. pulled the sea strainer and its full of weed. cleaned, will watch it on the next run. if its no better ill have to pull the cooler tonight... dont book her for anything late
</body>
</text>
<text file="OfficeTrain/a5.xml">
 <author id="legal"/>
  <body>
I shall be at the hearing for most of Tuesday. Would Wednesday morning suit you instead?
</body>
</text>
<text file="OfficeTrain/a6.xml">
 <author id="legal"/>
  <body>
That wording is acceptable.
</body>
</text>
<text file="OfficeTrain/a7.xml">
 <author id="accounts"/>
  <body>
Please send all future statements to payables@example.com as the old mailbox is no longer checked.

Many thanks,
<NAME/> <NAME/>
Accounts Office
</body>
</text>
<text file="OfficeTrain/a8.xml">
 <author id="intern"/>
  <body>
Hello,

Here are my notes from the meeting:

1. Winter timetable starts on the 28th
2. <NAME/> to get a price for the ramp
3. Something about anodes? (sorry, I didn't catch this)

Please let me know if I've missed anything.

Thank you,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a9.xml">
 <author id="accounts"/>
  <body>
> Are they still on stop?

Yes. They say the cheque is in the post, but they said that in August as well.
</body>
</text>
<text file="OfficeTrain/a10.xml">
 <author id="dispatch"/>
  <body>
I'm off Thursday and Friday. <NAME/> is covering the desk and knows about the wide load. Anything else can wait till I'm back. The escort is booked for 8 and the paperwork is in my top drawer.
</body>
</text>
<text file="OfficeTrain/a11.xml">
 <author id="legal"/>
  <body>
Thank you. I will read it this evening.
</body>
</text>
<text file="OfficeTrain/a12.xml">
 <author id="dispatch"/>
  <body>
> do you want her back tonight or can it wait

Tonight if at all possible. I've got 14 trailers for the morning and the Dunlin only takes 9.
</body>
</text>
<text file="OfficeTrain/a13.xml">
 <author id="dispatch"/>
  <body>
Heads up - road is closed at Ellick bridge, so drivers are coming round the long way. Expect late check-ins all afternoon. I'll keep the gate open as long as I can.
</body>
</text>
<text file="OfficeTrain/a14.xml">
 <author id="accounts"/>
  <body>
I have three tickets on Tuesday's manifest with no account number against them (5531, 5534 & 5540). Could you please check who they belong to? I'd like to get the invoices out today.
</body>
</text>
<text file="OfficeTrain/a15.xml">
 <author id="accounts"/>
  <body>
The Skerrow till was £20.00 short on Saturday and £20.00 over on Sunday, so I'm assuming it's the float. No action needed. Please remind the ticket office that both people should sign the cash sheet.
</body>
</text>
<text file="OfficeTrain/a16.xml">
 <author id="sales"/>
  <body>
Perfect, see you there!
</body>
</text>
<text file="OfficeTrain/a17.xml">
 <author id="legal"/>
  <body>
Dear Mr <NAME/>,

Thank you for your letter of 2 October. The sailing was cancelled on the master's assessment of the weather, and in those circumstances the company is not liable for your hotel costs. Your fare will, of course, be refunded in full.

Yours sincerely,

<NAME/> <NAME/>
Legal Adviser
<EMAIL/>
</body>
</text>
<text file="OfficeTrain/a18.xml">
 <author id="dispatch"/>
  <body>
All,

Tomorrow's sailings as they stand:

  Vessel    Dep     From       Lane m
  Marram    06:15   Tolvane    410
  Dunlin    09:40   Skerrow    265
  Marram    14:30   Tolvane    380

The 14:30 is weather dependent. Don't promise anyone a space on it until I've spoken to the master.

Thanks
<NAME/>
</body>
</text>
<text file="OfficeTrain/a19.xml">
 <author id="legal"/>
  <body>
Apologies, wrong attachment. Please disregard the previous message.
</body>
</text>
<text file="OfficeTrain/a20.xml">
 <author id="legal"/>
  <body>
I am afraid the answer is no. The conditions of carriage cannot be varied by a telephone call, whatever the customer recalls being told. If we wish to make an exception for them, it should be recorded in writing and signed by a director.
</body>
</text>
<text file="OfficeTrain/a21.xml">
 <author id="legal"/>
  <body>
Signed copy attached. The original is in the safe.
</body>
</text>
<text file="OfficeTrain/a22.xml">
 <author id="dispatch"/>
  <body>
Handover:

1. Cattle float booked on the 06:15, load it last so it's first off
2. Lane 2 barrier still sticking
3. Orrinvale tanker may be late, hold 10 mins max
4. Radio 4 is flat and the charger has walked

The 14:30 left two trailers behind, both Fennick empties. They're in lane 4 and I've promised they'll go first thing, so don't let anyone bump them. There's also a camper van by the fence with a couple asleep in it. They missed the last boat and I said they could stay as long as they're out of the way by half five.

Quiet otherwise.
</body>
</text>
<text file="OfficeTrain/a23.xml">
 <author id="intern"/>
  <body>
Hi <NAME/>,

Sorry, my bus hasn't come. I should be there by 9:20. I just wanted to check if it's okay to do the scanning after lunch instead? I think I can still finish it today.

Thank you,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a24.xml">
 <author id="dispatch"/>
  <body>
Marram is running 40 mins late off Skerrow, fog. Will update when she clears the point. Drivers have been told and most have gone for breakfast. If it gets to an hour I'll swap the boats round for the midday.
</body>
</text>
<text file="OfficeTrain/a25.xml">
 <author id="accounts"/>
  <body>
Hi <NAME/>,

Invoice 20418 for £1,264.00 is now 45 days overdue. Could you please advise when we can expect payment? Copy attached for your reference.

Many thanks,
<NAME/>
Accounts
</body>
</text>
<text file="OfficeTrain/a26.xml">
 <author id="engineer"/>
  <body>
> Do you have a PO for this?

no. it was 2am and the bilge pump was in bits. will do one today
</body>
</text>
<text file="OfficeTrain/a27.xml">
 <author id="engineer"/>
  <body>
can patch it for about 300 or do it properly for 2k. patch might see out the summer... wouldnt bet on it. your call
</body>
</text>
<text file="OfficeTrain/a28.xml">
 <author id="dispatch"/>
  <body>
Yes please. Two copies if you can.
</body>
</text>
<text file="OfficeTrain/a29.xml">
 <author id="dispatch"/>
  <body>
<NAME/> - the Brackwold driver is at the gate with no paperwork again. Do I load him or not? Need to know by half past.
</body>
</text>
<text file="OfficeTrain/a30.xml">
 <author id="dispatch"/>
  <body>
Thanks <NAME/>, that's a big help.
</body>
</text>
<text file="OfficeTrain/a31.xml">
 <author id="engineer"/>
  <body>
Service records attached. The gap in February is when the vessel was laid up, nothing was missed. Surveyor signed off the ramp wires in April.

<NAME/>
</body>
</text>
<text file="OfficeTrain/a32.xml">
 <author id="engineer"/>
  <body>
bunkered 18000 l this morning. hose coupling was weeping so stopped and changed the gasket, nothing in the water. spill kit needs more pads

mac
</body>
</text>
<text file="OfficeTrain/a33.xml">
 <author id="accounts"/>
  <body>
Hi,

I've raised a credit note for £186.40 (the trailer was charged at 17m instead of 13.6m). It will show on their next statement.

Many thanks
</body>
</text>
<text file="OfficeTrain/a34.xml">
 <author id="dispatch"/>
  <body>
Morning,

Still no word from Skerrow about the crane. I'll chase them again at 9 but if it isn't working there's no point sending the roof trusses over, they'll just sit on the pier.

Will let you know.

JT
</body>
</text>
<text file="OfficeTrain/a35.xml">
 <author id="sales"/>
  <body>
Hi both,

Where we are on the big three:

1. Fennick Fish - really keen, want a later boat
2. Brackwold - grumbling about the surcharge
3. The wind farm people - huge opportunity, tender out in May

Happy to talk it through over a coffee.

Cheers,
Bex
</body>
</text>
<text file="OfficeTrain/a36.xml">
 <author id="accounts"/>
  <body>
Hi <NAME/>,

Unfortunately I can't reimburse the lunch from a card slip, I need the itemised VAT receipt. The mileage is approved & will be in with your salary on the 28th.

<NAME/>
</body>
</text>
<text file="OfficeTrain/a37.xml">
 <author id="dispatch"/>
  <body>
All,

Drill on the Marram is Wednesday at 10, alongside. Gate will be shut for about 45 mins. Can someone let the hauliers know so we don't end up with a queue back to the roundabout.

Thanks
</body>
</text>
<text file="OfficeTrain/a38.xml">
 <author id="legal"/>
  <body>
Could you let me have the service records for the stern ramp for the last two years? Copies will do for the present. The insurers have asked whether the wires were examined before the incident, and I should like to reply this week.
</body>
</text>
<text file="OfficeTrain/a39.xml">
 <author id="dispatch"/>
  <body>
Fine by me, go ahead.
</body>
</text>
<text file="OfficeTrain/a40.xml">
 <author id="dispatch"/>
  <body>
Can you call me when you get a minute?
</body>
</text>
<text file="OfficeTrain/a41.xml">
 <author id="accounts"/>
  <body>
Hi all,

The auditors are in from Monday 6th and will be using the small meeting room. They will want to see:

1) Ticket office cash sheets
2) Bunker delivery notes
3) Stores count as at year end

Please have these ready (originals, not scans).

Many thanks,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a42.xml">
 <author id="legal"/>
  <body>
<NAME/>,

Your summary is clear and, for the most part, correct. Do note that the shipper and the consignee are not necessarily the same person; the distinction matters in the second paragraph. I have marked a few smaller points in the margin.

Kind regards,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a43.xml">
 <author id="accounts"/>
  <body>
That matches my figure, thanks.
</body>
</text>
<text file="OfficeTrain/a44.xml">
 <author id="legal"/>
  <body>
<NAME/>,

Could you confirm whether the trailer was inspected before loading, and if so by whom? The insurers have asked, and I would prefer not to guess.

Regards,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a45.xml">
 <author id="dispatch"/>
  <body>
Just had the harbour office on. Dredger is in the channel all next week so we're on the north berth from Monday. Same times, longer walk for foot passengers. I'll get the signs moved on Sunday night.
</body>
</text>
<text file="OfficeTrain/a46.xml">
 <author id="engineer"/>
  <body>
<NAME/>

jobs for drydock so far

1. shaft seals both sides
2. anodes
3. bow thruster bearing, noisy since may
4. no.2 generator top end
5. sea valves for survey

there will be more once shes out of the water. always is

mac
</body>
</text>
<text file="OfficeTrain/a47.xml">
 <author id="legal"/>
  <body>
<NAME/>,

The lease of the Skerrow shed expires on 30 June. If we wish to renew, notice must be served in writing no later than 31 March; the landlord is under no obligation to remind us and, on past form, will not.

Regards,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a48.xml">
 <author id="accounts"/>
  <body>
Fuel for Q3 came in at £212,600 against a budget of £198,000. About two thirds of that is price & the rest is the extra Sunday sailings. Breakdown is on the second tab of the spreadsheet. Could you please check the July figures before they go to the board?
</body>
</text>
<text file="OfficeTrain/a49.xml">
 <author id="legal"/>
  <body>
Has anyone heard back from the harbour office? Their deadline was yesterday.
</body>
</text>
<text file="OfficeTrain/a50.xml">
 <author id="dispatch"/>
  <body>
Whoever has the keys to the yard van please bring them back to the office. Today.
</body>
</text>
<text file="OfficeTrain/a51.xml">
 <author id="dispatch"/>
  <body>
Please find attached the September delay sheet. Most of it is weather. The two in red were the bow thruster and the one on the 22nd was us waiting for the school bus.
</body>
</text>
<text file="OfficeTrain/a52.xml">
 <author id="legal"/>
  <body>
Dear <NAME/>,

I have now reviewed the draft berth licence. Clause 9 would make us liable for any damage to the linkspan, however caused; I do not think we should accept that. I have proposed alternative wording in the attached, and would be grateful for your comments by Friday.

Kind regards,
<NAME/> <NAME/>
</body>
</text>
<text file="OfficeTrain/a53.xml">
 <author id="legal"/>
  <body>
Which version did they sign? The one on file has no schedule attached.
</body>
</text>
<text file="OfficeTrain/a54.xml">
 <author id="legal"/>
  <body>
We may be entitled to hold the goods against the unpaid invoices (see clause 17). However, I understand that the goods in question are live crabs, and I would not recommend it.
</body>
</text>
<text file="OfficeTrain/a55.xml">
 <author id="intern"/>
  <body>
Hi <NAME/>,

Sorry to bother you, I was just wondering where the signed manifests go once I've scanned them? I've put them in the blue tray for now, I hope that's okay.

Thank you!
<NAME/>
</body>
</text>
<text file="OfficeTrain/a56.xml">
 <author id="legal"/>
  <body>
-----Original Message-----
From: <EMAIL/>
Subject: RE: charter

We assume the above is now agreed.

<NAME/>, it is not agreed, and I have written to tell them so. Please say nothing further about dates until I have their response.
</body>
</text>
<text file="OfficeTrain/a57.xml">
 <author id="dispatch"/>
  <body>
The master won't take the gas bottles without a signed declaration and I don't blame him. I've parked the lorry at the far end of the yard. If the form turns up by 2 it can go on the freight run, otherwise it's tomorrow.
</body>
</text>
<text file="OfficeTrain/a58.xml">
 <author id="accounts"/>
  <body>
Reminder that month end is Thursday. All expenses & timesheets to me by noon Wednesday please, with receipts.
</body>
</text>
<text file="OfficeTrain/a59.xml">
 <author id="sales"/>
  <body>
Hi <NAME/>,

So sorry about this morning - I completely understand the frustration. You're top of the list for the next sailing and I've asked for the booking fee to be waived. I'll give you a ring this afternoon to catch up.

Best,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a60.xml">
 <author id="dispatch"/>
  <body>
Got it, thanks. Will pass it on to the night shift.
</body>
</text>
<text file="OfficeTrain/a61.xml">
 <author id="legal"/>
  <body>
Please do not reply to the claimant directly. Any further correspondence should be forwarded to me.
</body>
</text>
<text file="OfficeTrain/a62.xml">
 <author id="intern"/>
  <body>
Would it be okay if I came on the crossing on Thursday? I haven't actually been on the boat yet :)
</body>
</text>
<text file="OfficeTrain/a63.xml">
 <author id="accounts"/>
  <body>
Paid this morning, remittance to follow.
</body>
</text>
<text file="OfficeTrain/a64.xml">
 <author id="engineer"/>
  <body>
need the dunlin for 4 hrs min to change the ramp hoses. any night this week will do but dont leave it til next, ones already weeping and i dont want it letting go with a lorry on

mac
</body>
</text>
<text file="OfficeTrain/a65.xml">
 <author id="dispatch"/>
  <body>
<NAME/> - please stop telling customers we can hold the boat. We can't. Check-in closes 30 mins before departure and that's the same for everyone, however many loads a year they give us.
</body>
</text>
<text file="OfficeTrain/a66.xml">
 <author id="accounts"/>
  <body>
Which cost code should this go to?
</body>
</text>
<text file="OfficeTrain/a67.xml">
 <author id="sales"/>
  <body>
Any chance we can squeeze two more trailers on Friday? New customer and I'd really love to impress them.
</body>
</text>
<text file="OfficeTrain/a68.xml">
 <author id="legal"/>
  <body>
> Can we say "guaranteed next day" in the leaflet?

Not unless we are prepared to guarantee it. "Usually next day" would be unobjectionable, provided that it is true.
</body>
</text>
<text file="OfficeTrain/a69.xml">
 <author id="engineer"/>
  <body>
not the sensor, swapped it and same fault. probably a chafed wire somewhere behind the panel. shes safe to sail, alarm is just annoying. will trace it sunday when shes alongside and i can get the covers off
</body>
</text>
<text file="OfficeTrain/a70.xml">
 <author id="dispatch"/>
  <body>
Morning all,

Wind is SW 7 and building so the first two sailings are off. Freight already on the quay stays in lanes 3 & 4, reefers on the plug-ins by the shed. Next review at 11.

Thanks
<NAME/>
</body>
</text>
<text file="OfficeTrain/a71.xml">
 <author id="sales"/>
  <body>
Hi <NAME/>,

Great to meet you yesterday! As promised, our rates for the Tolvane-Skerrow route are attached. If you can commit to ten trailers a week I'd be happy to look at a volume discount.

Would love to show you round the terminal - how does next Thursday sound?

Best,
<NAME/>

<NAME/> <NAME/> | Freight Sales | 555-0117
</body>
</text>
<text file="OfficeTrain/a72.xml">
 <author id="dispatch"/>
  <body>
> Is there any room on Friday for two more trailers?

One, if it's here by 5. The other will have to go Saturday.
</body>
</text>
<text file="OfficeTrain/a73.xml">
 <author id="legal"/>
  <body>
Privileged and confidential

There are three difficulties with the Brackwold claim:

1. Notice was given nineteen days after delivery; our conditions allow seven.
2. The photographs are undated.
3. The sum claimed appears to include a replacement trailer, although the original is still in use.

That said, they are a substantial customer, and a modest payment without admission of liability may be cheaper than being right. I should like to discuss this before anything is offered. In particular, we ought to establish what was said to their driver at the gate, since his account and ours do not agree.

I am free on Thursday afternoon.

Kind regards,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a74.xml">
 <author id="dispatch"/>
  <body>
How long do you need the Dunlin for? I can give you Tuesday night after the last run but she has to be back on the berth for 06:00.
</body>
</text>
<text file="OfficeTrain/a75.xml">
 <author id="sales"/>
  <body>
Great news team - Orrinvale have signed for another two years! Huge thanks to everyone who helped get this over the line. They really liked the reserved space on the early boat, so let's look after them. I've put the new rates on the shared drive - happy to talk anyone through it.

Bex
</body>
</text>
<text file="OfficeTrain/a76.xml">
 <author id="accounts"/>
  <body>
Hi <NAME/>,

Aged balances as of this morning:

  Customer        30 days    60 days      90+
  Brackwold      4,120.00   2,875.50   940.00
  Orrinvale      6,310.00       0.00     0.00
  Fennick Fish     785.20     785.20   112.00

Brackwold are over their credit limit, so the account is on stop until we receive something.

Many thanks,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a77.xml">
 <author id="dispatch"/>
  <body>
Can we move the meeting to 3? I've got both boats in at once and nobody else on the desk.
</body>
</text>
<text file="OfficeTrain/a78.xml">
 <author id="sales"/>
  <body>
Quick one - can we say "guaranteed next day" in the new leaflet? Printer needs it by 4! I'd really love to have it ready for the county show, it's a huge weekend for us.

Cheers,
Bex
</body>
</text>
<text file="OfficeTrain/a79.xml">
 <author id="engineer"/>
  <body>
wrong filters delivered... again. sending them back. thats the third time, ill ring the supplier but dont pay the invoice til the right ones turn up
</body>
</text>
<text file="OfficeTrain/a80.xml">
 <author id="dispatch"/>
  <body>
Ramp's fixed, loading now. Should be away by quarter past. We lost about 50 mins so the return will be late too. Can someone ring Skerrow and tell them to keep the gate open.
</body>
</text>
<text file="OfficeTrain/a81.xml">
 <author id="engineer"/>
  <body>
Ramp tested and OK to load. Keep the heavy stuff to the middle for now.
</body>
</text>
<text file="OfficeTrain/a82.xml">
 <author id="dispatch"/>
  <body>
<NAME/>,

Good job on the manifests. One thing - weights go in the last column in tonnes, not kilos. According to yours we sailed with a 38,000 tonne milk tanker. Come down to the desk after lunch and I'll show you how to fix it.

<NAME/>
</body>
</text>
<text file="OfficeTrain/a83.xml">
 <author id="legal"/>
  <body>
I have no objection in principle, subject to seeing the final text.
</body>
</text>
<text file="OfficeTrain/a84.xml">
 <author id="dispatch"/>
  <body>
-----Original Message-----
From: <NAME/> <NAME/>
Subject: missing tickets

Were these three carried or not?

First two went on the late boat. Third was a no show, so don't bill it. Sorry, should have crossed it off the manifest.
</body>
</text>
<text file="OfficeTrain/a85.xml">
 <author id="engineer"/>
  <body>
oil samples back

  unit        hrs     iron ppm
  port main   11240   42
  stbd main   11198   17
  gen 1        6405    9

dont like the port one. resample in 100 hrs, if its still climbing we open it up
</body>
</text>
<text file="OfficeTrain/a86.xml">
 <author id="engineer"/>
  <body>
on my way down
</body>
</text>
<text file="OfficeTrain/a87.xml">
 <author id="dispatch"/>
  <body>
Are Brackwold still on stop? They've got three units booked tonight and nobody has told me either way.
</body>
</text>
<text file="OfficeTrain/a88.xml">
 <author id="dispatch"/>
  <body>
<NAME/>,

I've checked the log for the 14th. The trailer came through the gate at 13:52 and was loaded last, port side. Nobody noted any damage to the curtain. The deck crew say it was raining hard and they didn't walk round it.

Let me know if you need the sheet itself.

JT
</body>
</text>
<text file="OfficeTrain/a89.xml">
 <author id="legal"/>
  <body>
Dear all,

In view of the incident on 14 March, please retain all logs, photographs and camera footage for that day. Nothing should be deleted or amended, even to correct an obvious error. If you are in any doubt as to whether something is relevant, assume that it is.

Kind regards,
<NAME/>
</body>
</text>
<text file="OfficeTrain/a90.xml">
 <author id="sales"/>
  <body>
I'm on the road most of tomorrow, so try the mobile if they come back on the price. Two visits in the morning, then lunch with the timber people - fingers crossed for a great week!
</body>
</text>
<text file="OfficeTrain/a91.xml">
 <author id="dispatch"/>
  <body>
Duty phone is playing up so use 555-0142 until Monday.

Thanks
<NAME/>
</body>
</text>
<text file="OfficeTrain/a92.xml">
 <author id="accounts"/>
  <body>
Payroll will run a day early because of the bank holiday. Any overtime received after Monday will be carried over to next month.
</body>
</text>
<text file="OfficeTrain/a93.xml">
 <author id="dispatch"/>
  <body>
Not going to happen today, sorry. Deck is full and I've got four on the waiting list already. Best I can do is the early boat tomorrow, and only if the driver is in the yard by half five.
</body>
</text>
<text file="OfficeTrain/a94.xml">
 <author id="intern"/>
  <body>
I think I've finished the passenger survey spreadsheet. There were 214 forms, but 9 were too wet to read so I wasn't sure whether to count them. I can redo it if that's wrong!
</body>
</text>
<text file="OfficeTrain/a95.xml">
 <author id="dispatch"/>
  <body>
Low water is 15:20 and it's a big one. Nothing with a long overhang on the afternoon run please, we grounded a coach on the linkspan last time and it took an hour to get it off.
</body>
</text>
<text file="OfficeTrain/a96.xml">
 <author id="dispatch"/>
  <body>
No, that was the Thursday boat. Wednesday's never left.
</body>
</text>
<text file="OfficeTrain/a97.xml">
 <author id="accounts"/>
  <body>
Do you have a PO number for the pump seals? I can't process the invoice without one. The supplier has chased twice & I'd like to get it into this week's payment run (cut-off is Thursday).
</body>
</text>
</training>
