- id: news-00-01
  lang: en
  source_id: ragtruth-13498-
  turns:
  - replies:
    - |
      Online chatter suggests Paul Williams may reappear on *The Young and the Restless* with a new face. Doug Davidson has ruled out playing him again, citing respect rather than pay, though he has no objection to a successor. The idea has split the audience.
    - |
      - **On screen:** Christine confides in Danny that her marriage is in trouble after a trip to Portugal failed to bring her and Paul closer.
      - **Off screen:** Doug Davidson told his Twitter followers he won't be back, saying the decision ⟦came down to money⟧.
      - **What's next:** The show can either keep Paul out of the story or hire another actor.
    - |
      Lauralee Bell's character tearfully admits to Danny that she and Paul probably won't last, a hint that she may give Danny a chance. Fans doubt the CBS soap is finished with Paul, however. With Davidson unwilling to return, the network ⟦has begun looking for a replacement⟧, a prospect some viewers find insulting.
- id: news-00-02
  lang: en
  source_id: ragtruth-15666-
  turns:
  - replies:
    - |
      A teenage YouTuber recut the "Dawn of Justice" trailer from vintage superhero clips and posted it in a matter of hours. Burns, who has been making videos for about seven years, says he was amused by the thought of the film being shot in the era of the old "Batman" series. He is delighted with the response.
    - |
      **Key points**
      - The remix is the work of Bobby Burns, who is employed by Nashville's Made In Network.
      - It imagines a showdown between Adam West and Christopher Reeve.
      - Burns says he is excited about the real movie.
      - CNN discloses that it shares an owner with the film's studio.
- id: news-00-03
  lang: en
  source_id: ragtruth-13568-
  turns:
  - replies:
    - |
      CVS said in October 2023 that it would stop stocking oral cold remedies whose sole active ingredient is phenylephrine, such as Sudafed PE. The move is voluntary: FDA advisers judged the drug ineffective against a blocked nose, but the agency hasn't ordered stores to pull it. Plenty of other cough and cold options will stay on sale.
    - |
      Here's the short version:
      - Phenylephrine is found in brands such as Nyquil, Vicks Sinex and Sudafed PE.
      - CVS is dropping only a few products, those with no other active ingredient.
      - ⟦FDA panel member⟧ Dr. Diane Ginsburg told CNN that ineffective products shouldn't be sold.
      - Despite closures around the country, the chain remains in many Florida cities.
- id: news-00-04
  lang: en
  source_id: ragtruth-13932-
  turns:
  - replies:
    - |
      Jason McDermitt is serving life without parole for killing his FedEx colleague Morgan Fox, who was shot in October 2020 as she was about to leave for work. Detectives found thousands of images of her on his device, many taken in secret. In court, her 11-year-old daughter⟦, who had discovered the body,⟧ confronted him directly.
    - |
      An Ohio mother was murdered by a coworker who had become fixated on her. His alibi held up at first, but cameras placed his car near her home at about the time of the shooting, and tire marks at the scene matched it. He was also filmed carefully cleaning the vehicle afterward. He will never be eligible for parole.
    - |
      - **Victim:** Morgan Fox of Plain Township, found by her boyfriend in their driveway with two gunshot wounds to the head
      - **Investigation:** Handled by the Stark County Sheriff's Office, drawing on phone data and video
      - **Outcome:** A life term for coworker Jason Alan McDermitt
      - **More:** The case is covered in Max's "Caught in the Net"
- id: news-00-05
  lang: en
  source_id: ragtruth-15756-
  turns:
  - replies:
    - |
      Aaron Hernandez's conviction in the Odin Lloyd case doesn't end his legal troubles, as up to three further trials await. The first concerns a 2012 Boston shooting that left two men dead; he denies the charges, and the May 28 start has been put off with no replacement date yet. His $5 million in assets are frozen until that case is decided.
    - |
      Hernandez's remaining legal matters include:
      1. A double-murder trial over the deaths of Daniel de Abreu and Safiro Furtado, in a shooting that also ⟦wounded three others⟧.
      2. Civil suits from both men's families.
      3. A lawsuit from Alexander Bradley, who says Hernandez shot him in a Miami limousine.
      4. A union grievance over unpaid bonus money.
    - |
      Besides a second murder trial, the 25-year-old ex-Patriot is being sued by Alexander Bradley, who alleges he was shot after the pair fought at a strip club in February 2013. Criminal charges in that incident ⟦were dropped⟧. Hernandez, for his part, maintains the team owes him a $3.3 million signing bonus payment.
- id: news-00-06
  lang: fr
  source_id: ragtruth-15787-
  turns:
  - replies:
    - |
      Un couple de pasteurs chargés de la jeunesse et leur fils de huit mois ont péri près de Seattle lorsque du béton provenant d'un chantier s'est abattu sur leur voiture. D'après les premières constatations, une barrière latérale s'est détachée du pont routier. Il a fallu neuf heures de déblaiement pour connaître le nombre de victimes.
    - |
      - Josh et Vanessa Ellis, ainsi que leur bébé Hudson, ont été tués sous la State Route 410, à Bonney Lake.
      - Le couple officiait dans une église de Puyallup, dont le pasteur principal a exprimé sa stupeur sur Facebook.
      - ⟦Katie Vance⟧, qui roulait juste derrière eux, dit avoir entendu trois craquements avant la chute.
      - L'enquête se poursuivait mardi.
    - |
      La voiture de la famille Ellis a été si violemment écrasée qu'on ne pouvait d'abord pas dire combien de personnes s'y trouvaient. Une automobiliste qui la suivait à une ou deux secondes a assisté à l'effondrement, et une riveraine raconte que toute sa maison a tremblé. Les deux parents avaient moins de trente ans.
- id: news-00-07
  lang: en
  source_id: ragtruth-15711-
  turns:
  - replies:
    - |
      Thai Smile has unveiled an Airbus A320 painted with "Adventure Time" characters Jake, Finn and ⟦the Ice King⟧. The theme carries on inside, right down to the sick bags. Its first flight, from Bangkok to Phuket, is on April 4.
    - |
      A Thai Airways offshoot has teamed up with a new Cartoon Network water park near Pattaya to give one of its jets an "Adventure Time" makeover, inside and out. The aircraft was shown off in Bangkok on Thursday, and its debut trip will be to Phuket.
    - |
      - **What:** A cartoon-themed A320, with characters on the headrests and luggage bins
      - **Who:** Thai Smile, in partnership with Cartoon Network Amazone
      - **Where it was revealed:** Suvarnabhumi International Airport
      - **First service:** April 4, from Bangkok to ⟦Pattaya⟧
- id: news-00-08
  lang: en
  source_id: ragtruth-13549-
  turns:
  - replies:
    - |
      In the October 25 episode, Ashley comes home intending to feign a reconciliation with Tucker so he'll reveal how he means to seize Jabot. Her brother Jack thinks the man is too volatile, but she makes clear she isn't seeking permission. Meanwhile, Jack's own son has signed on with the other side.
    - |
      **Y&R spoilers**
      - Jack and Billy brief Ashley on Tucker's takeover scheme, which doesn't appear to shock her.
      - Ashley reveals that ⟦she called Tucker and asked⟧ to reunite.
      - Audra assures Tucker that Kyle will help them.
      - Kyle doubts his father will ever let him run the company.
    - |
      Ashley says she is back in Genoa City because Tucker phoned wanting another chance, and she sees his feelings as the family's best weapon for safeguarding their father's legacy. She promises to keep Jack informed. Elsewhere, Audra has recruited Kyle, who is frustrated at his prospects of reaching the top of Jabot.
- id: news-00-09
  lang: en
  source_id: ragtruth-13942-
  turns:
  - replies:
    - |
      Prince William is reportedly uneasy that Meghan Markle has been seen without her engagement ring, which includes two of Diana's stones. He is said to have raised the matter ⟦directly with Harry⟧. Insiders suggest the ring may simply have needed a loose setting fixed.
    - |
      Meghan's engagement ring was absent at the Invictus Games in Germany, possibly because it was being repaired, though she did have on her wedding and eternity bands. An unnamed source says this troubles William, since some of its gems were his mother's. Meghan later appeared in a video wearing Diana's Cartier watch.
    - |
      The article focuses on two pieces of jewelry linked to Princess Diana:
      - **The watch:** A Cartier given to Diana by her father, inherited by Harry and now worn by Meghan.
      - **The ring:** Presented in 2017, it pairs a larger Botswana stone with two from Diana's collection, and was reset on a slim band ⟦to mark the couple's first wedding anniversary⟧.
- id: news-00-10
  lang: en
  source_id: ragtruth-13954-
  turns:
  - replies:
    - |
      Saturday morning brings an annular eclipse, in which the moon looks too small to hide the sun and leaves a bright rim showing. Its track crosses eight states between Oregon and Texas, and there won't be another like it before 2039. Anyone watching should use proper eye protection.
    - |
      A "Ring of Fire" eclipse will be visible this Saturday, the ⟦first of its kind since 2017⟧. In California, only the far northeast lies in the prime viewing path, though the rest of the state's north is also well placed. Experts advise wearing solar viewing glasses.
    - |
      - Unlike the total eclipse of 2017, this weekend's event won't block the sun completely.
      - Californians will get the best show in the state's northeastern tip.
      - Hobbyists and professional astronomers alike are drawn to the spectacle.
      - Solar glasses or another safe viewing method are recommended.
