<testing>
<text file="OfficeTest/a1.xml">
  <body>
The revised conditions of carriage take effect on 1 April. The old notices should be removed from both terminals the evening before; we cannot rely upon terms that are not displayed.

MRH
</body>
</text>
<text file="OfficeTest/a2.xml">
  <body>
Hi all,

Fuel surcharge from the 1st:

  Vans        £4.50
  Rigids     £11.00
  Artics     £19.50

All figures exclude VAT. Please make sure any open quotes are updated. The surcharge will show as a separate line on the invoice & on the monthly statement.

Many thanks
</body>
</text>
<text file="OfficeTest/a3.xml">
  <body>
Nothing moving until the fog lifts. Next update 08:30.
</body>
</text>
<text file="OfficeTest/a4.xml">
  <body>
Marram is off the berth at last, 25 mins down. Should make some of it up with the tide.
</body>
</text>
<text file="OfficeTest/a5.xml">
  <body>
The yard's invoice is £3,410.00 more than the PO. Could you please check the extras on page 2 & confirm they were approved? I'll hold it out of Friday's payment run until then.
</body>
</text>
<text file="OfficeTest/a6.xml">
  <body>
stbd gearbox oil pressure dropping at idle. changed the filter, no better. want to pull the pump tonight, 3 hrs if nothing snaps

mac
</body>
</text>
<text file="OfficeTest/a7.xml">
  <body>
Is there a password for the booking system or do I use yours?
</body>
</text>
<text file="OfficeTest/a8.xml">
  <body>
Hi <NAME/>,

We received £2,875.50 from Brackwold today, which clears the 60 day balance. I've taken the account off stop (for now).

Many thanks,
<NAME/>
</body>
</text>
<text file="OfficeTest/a9.xml">
  <body>
Attached are the carryings for last month. Please use these rather than the ones I sent on Friday.
</body>
</text>
<text file="OfficeTest/a10.xml">
  <body>
> Can we give them 60 days?

Not without a credit check. New customers are payment in advance for the first three months, then 30 days from date of invoice.
</body>
</text>
<text file="OfficeTest/a11.xml">
  <body>
Contract attached with their changes. Could you have a quick look at clause 6 before I go back to them?
</body>
</text>
<text file="OfficeTest/a12.xml">
  <body>
I need a driver for the tug on Sunday, 6 till 2. <NAME/> is off sick and I've tried everyone on the list. Any takers?
</body>
</text>
<text file="OfficeTest/a13.xml">
  <body>
Hi <NAME/>,

Lovely to chat earlier! I've put together a winter package that I think you'll really like - same rate through to March and a reserved space every Tuesday. Happy to pop over and talk it through.

Best,
<NAME/>
</body>
</text>
<text file="OfficeTest/a14.xml">
  <body>
parts are on the afternoon boat
</body>
</text>
<text file="OfficeTest/a15.xml">
  <body>
I've scanned the invoices up to the end of June. Two of them have the same number, should I keep both? I wasn't sure, so I've put them in the blue tray for now. Sorry if that's wrong!

Thank you!
</body>
</text>
<text file="OfficeTest/a16.xml">
  <body>
All,

Forecast for Saturday is poor. Plan for now:

1. Early boat goes as normal
2. Midday is on review, decision at 10
3. Late boat is off

Livestock and the shop lorry get first call on the space. Don't take any more freight bookings.

Thanks
<NAME/>
</body>
</text>
<text file="OfficeTest/a17.xml">
  <body>
Morning all,

Back on the south berth from today. Lanes as before, foot passengers through the side gate. Cones need to go back to the harbour office if anyone's passing.

JT
</body>
</text>
<text file="OfficeTest/a18.xml">
  <body>
invoice is right, they found a cracked bracket once the guard was off and i told them to weld it. forgot to say. its cheaper than doing it twice, ill dig out the job sheet if you need it
</body>
</text>
<text file="OfficeTest/a19.xml">
  <body>
Was this one carried or cancelled? It's on the sheet twice.
</body>
</text>
<text file="OfficeTest/a20.xml">
  <body>
We got the wind farm job! Huge team effort - cakes in the kitchen. Really great news for the winter, and they'd love to come and see the terminal next week. Thanks everyone!

Bex
</body>
</text>
<text file="OfficeTest/a21.xml">
  <body>
Need one more person for the stand at the county show on Saturday. Free lunch, great company, and you get to keep the fleece!
</body>
</text>
<text file="OfficeTest/a22.xml">
  <body>
Who booked the digger? It's a metre wider than it says on the sheet.
</body>
</text>
<text file="OfficeTest/a23.xml">
  <body>
Sorry, only just seen this. Yes it went on the late boat.
</body>
</text>
<text file="OfficeTest/a24.xml">
  <body>
<NAME/>,

Thank you for the photographs. Unfortunately they show the wrong side of the vehicle. Are there any others? The claimant says that the damage is to the nearside, and at present we have nothing with which to contradict him.
</body>
</text>
<text file="OfficeTest/a25.xml">
  <body>
Running late, train cancelled. Start without me.
</body>
</text>
<text file="OfficeTest/a26.xml">
  <body>
I'm at the bank until 11, the petty cash key is with <NAME/>.
</body>
</text>
<text file="OfficeTest/a27.xml">
  <body>
Hello everyone,

Friday is my last day before I go back to college. Thank you all for being so patient with my questions, I've learned a lot (including which side is port). I was wondering if anyone would be okay with giving me a reference?

<NAME/>
</body>
</text>
<text file="OfficeTest/a28.xml">
  <body>
Approved, go ahead and order.
</body>
</text>
<text file="OfficeTest/a29.xml">
  <body>
Plug-in 3 by the shed has tripped twice tonight. I've moved the fish trailer to 5. Can someone have a look in the morning? Driver says it held temperature but I've put it in the log in case they claim.
</body>
</text>
<text file="OfficeTest/a30.xml">
  <body>
Dear <NAME/>,

I have read the proposed agreement with Orrinvale. The rates are a matter for you; the penalty for late arrival, however, makes no exception for weather, and I could not advise the company to sign it in that form. A revised clause 6 is attached.

Kind regards,
<NAME/>
</body>
</text>
<text file="OfficeTest/a31.xml">
  <body>
before the surveyor comes

1. test emergency fire pump
2. new batteries for gen 2
3. clear the junk out of the steering flat

ill do the first two. whoever owns the bike can do the third
</body>
</text>
<text file="OfficeTest/a32.xml">
  <body>
I would rather not put a figure on it until we have the surveyor's report. In the meantime, nothing should be said which might be taken as an admission. If the claimant telephones again, please take a note of the call and refer him to me.
</body>
</text>
<text file="OfficeTest/a33.xml">
  <body>
Done, they're on your desk.
</body>
</text>
<text file="OfficeTest/a34.xml">
  <body>
> Any idea when we get her back?

when the seal turns up. supplier says thursday... dont hold your breath. shes all in bits til then so no point asking the master, ill ring when its in
</body>
</text>
<text file="OfficeTest/a35.xml">
  <body>
Hi <NAME/>,

Sorry, I think I might have sent the old timetable to the printers. I've rung them and they haven't started yet. I just wanted to check which file is the right one before I send it again?

Thank you,
<NAME/>
</body>
</text>
<text file="OfficeTest/a36.xml">
  <body>
> The account is on stop until we receive payment.

Is there any wiggle room here? I'm seeing their MD on Thursday about the renewal and the timing couldn't be worse. Happy to give them a ring first if that helps - I'd really love to keep this one!

Cheers,
Bex
</body>
</text>
<text file="OfficeTest/a37.xml">
  <body>
> Could you confirm the time at which the driver was told?

About ten past six. I told him myself at the gate and it's in the log.
</body>
</text>
<text file="OfficeTest/a38.xml">
  <body>
Had a look at the barrier. Motor is fine, someone has driven into the arm. Should be working by lunchtime.
</body>
</text>
<text file="OfficeTest/a39.xml">
  <body>
Please send me the gate log for the 9th.
</body>
</text>
<text file="OfficeTest/a40.xml">
  <body>
A driver rang about a trailer for tomorrow but the line went before I got his name. He said you'd know. It sounded like he was on the motorway. I've written the number on the pad by your phone.
</body>
</text>
<text file="OfficeTest/a41.xml">
  <body>
OK, leave it with me.
</body>
</text>
<text file="OfficeTest/a42.xml">
  <body>
Did the Fennick load get away in the end? They're asking.
</body>
</text>
<text file="OfficeTest/a43.xml">
  <body>
Yes, that is fine.
</body>
</text>
<text file="OfficeTest/a44.xml">
  <body>
yes both of them
</body>
</text>
<text file="OfficeTest/a45.xml">
  <body>
> The van's been in the yard since June. Can we scrap it?

Not yet. The owner must first be given written notice and a reasonable opportunity to collect it. I shall write to him today.
</body>
</text>
<text file="OfficeTest/a46.xml">
  <body>
Who told the driver he could stay in his cab during the crossing?
</body>
</text>
<text file="OfficeTest/a47.xml">
  <body>
No hot water on the Marram until tomorrow, element has gone. Can you let the galley know.
</body>
</text>
<text file="OfficeTest/a48.xml">
  <body>
<NAME/>,

Before we issue proceedings for the debt, could you confirm:

1. the total outstanding, excluding interest;
2. the date of the last payment; and
3. whether any of the invoices has been disputed in writing?

Regards,
<NAME/>
</body>
</text>
<text file="OfficeTest/a49.xml">
  <body>
The insurers have paid the claim, less the excess. Do you need a copy of their letter for the file? I've coded the receipt to repairs for now, but can move it before month end if you prefer.
</body>
</text>
<text file="OfficeTest/a50.xml">
  <body>
<NAME/> - Orrinvale want to swap to the afternoon run from Monday. I can do it but they'll lose their slot on the 06:15 and they won't get it back. Can you make sure they know that?
</body>
</text>
</testing>
