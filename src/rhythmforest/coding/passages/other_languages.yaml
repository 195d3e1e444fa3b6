# Languages that are recognised but not coded: their very common words, and a pattern for spellings
# typical of them. A language that is coded has both in its own passages.yaml.
Galician:
  common: >
    a o as os un unha uns unhas de do da dos das en no na nos nas ao aos á ás ó por polo pola polos
    polas para con co coa cos coas sen sobre entre ata até desde dende contra durante nun nunha dun
    dunha cun cunha e ou pero mais nin que se como cando onde porque pois eu ti el ela nós vós eles
    elas me te che lle lles meu miña teu túa seu súa seus súas noso nosa este esta estes estas ese
    esa aquel aquela isto iso deste desta neste nesta quen cal cales todo toda todos todas nada cada
    outro outra outros outras algún algunha ningún ninguén mesmo tan moi moito moita moitos pouco
    máis menos ben mal non si xa aínda tamén só apenas nunca sempre agora hoxe onte antes despois
    logo aquí alí así dentro cerca é son era eran foi foron ser será sería está están estaba ten
    teñen tiña ter hai había vai van fai facer fixo pode poden quere sei sabe dixo din dar ver
    dous dúas tres mil ano anos día vez casa cousa home muller pai nai fillo vida tempo noite xente
    grande novo nova primeiro parte segundo
  spelling: "ñ|ll[aeo]|(?:^|[^i])x[aeou]|(?:[áéíóú]n|[^m]an|[aei]ron|cións|aba|ía)$"
Catalan:
  common: >
    el la els les un una uns unes de del dels a al als en amb sense per pel pels sobre entre fins des
    i o ni però que què si com quan on perquè jo tu ell ella ells nosaltres em et es se li ens hi ho
    meu seu seva seus seves aquest aquesta aquests aquell això tot tota tots totes cada altre altres
    molt molta més menys bé no ja també només mai sempre ara avui després és són era va van ser està
    ha han he havia té fer fa pot dos any anys dia casa
  spelling: "l·l|ny|[òè]|(?:ció|tat|tats|ment|ts|cions)$|^[ld]'"
Italian:
  common: >
    il lo la i gli le un uno una di del dello della dei degli delle a al allo alla ai agli alle da dal
    dalla in nel nella nei nelle con su sul sulla per tra fra senza e ed o ma che se come quando dove
    perché io tu lui lei noi voi loro mi ti si ci vi ne me te mio mia tuo suo sua suoi nostro questo
    questa questi quello quella quel chi cui tutto tutti tutta ogni altro niente molto poco più meno
    bene non già ancora anche solo mai sempre ora oggi poi qui così è sono sei siamo era erano fu
    essere stato stata ho ha hanno abbiamo aveva avere fa fare fatto può detto due anni giorno cosa
    casa uomo vita tempo amore
  spelling: "zz|gli|cch|[òùì]$|(?:zione|zioni|tà|tt[aeio]|cc[aio]|[ai]t[io]|[^aeiou]i)$|^(?:l|un|dell|all|nell)'"
French:
  common: >
    le la les un une des du de à au aux en dans sur sous avec sans pour par chez vers entre contre et
    ou où mais ni car donc que qui quoi dont si comme quand je tu il elle on nous vous ils elles me te
    se moi toi lui leur leurs y mon ma mes ton ta tes son sa ses notre nos votre vos ce cet cette ces
    cela ça tout tous toute toutes rien autre même très trop peu plus moins bien mal ne pas non oui
    déjà encore aussi jamais toujours ici là alors après avant est sont suis es êtes sommes était
    étaient été être sera fut a ai as ont avez avons avait avoir fait faire faut peut veux dit va
    c'est n'est qu'il qu'on j'ai s'il d'un d'une n'a deux ans jour homme femme vie temps amour
    monde dieu bon grand petit monsieur merci voilà
  spelling: "[èùûîëœ]|eau|oux|(?:eux|aux|ait|aient|ez|ée|ées|eurs?|oir|tions?|ment)$|^(?:[cjlnst]|qu)'"
German:
  common: >
    der die das den dem des ein eine einen einem einer und oder aber dass daß wenn weil als wie was
    wer wo ich du er sie es wir ihr mich mir dich sich ihm ihn uns mein sein seine ihre dieser diese
    in im an am auf aus bei mit nach von vom vor zu zum zur für über unter um durch nicht kein keine
    nur noch schon auch sehr so da dann hier ja nein man alle alles mehr ist sind bin war waren hat
    haben habe hatte wird werden wurde kann muss will
  spelling: "[äöüß]|sch|tz|(?:ung|ungen|keit|heit|lich|cht|[^aeiou]en)$"
Dutch:
  common: >
    de het een en of maar dat die dit deze als wat wie waar ik je jij hij zij ze we wij me mijn zijn
    haar hun er in op aan van voor met naar uit bij over door om te tot niet geen ook nog al wel zo
    dan nu hier meer veel is was waren ben heeft hebben heb had wordt worden werd kan zal zou
  spelling: "ij|aa|oe[kdn]|sch|(?:heid|[^aeiou]en)$"
Latin:
  common: >
    et ac atque aut vel sed nec neque nam enim autem ergo igitur quia quod quoniam ut ne si nisi cum
    dum ubi sicut quam in ad ab a ex e de per pro sub super sine inter ante post contra apud non iam
    jam nunc semper etiam tamen sic ita tam ego tu nos vos me te se mihi tibi sibi nobis vobis meus
    mea meum tuus tua tuum suus sua suum noster nostra hic haec hoc ille illa illud ipse ipsum eius
    ejus eum eam id qui quae quis quid quem quo cui omnis omnes omnia omnibus nihil est sunt sum es
    erat erit esse sit fuit fiat habet deus dei deo domine dominus domini amet
  spelling: "ae|(?:[^aeo]us|[^g]um|[^aeiou]is|[aeiu]nt|[aei]t|[aeiu]tur|ibus|ii)$"
Romanian:
  common: >
    și şi si sau dar că să ca în din de la cu pe pentru prin după un o unei unui al ale cel cea eu tu
    el ea noi ei se îi îl lui lor care ce acest această nu mai foarte doar este e sunt era fost fi a
    au am are va
  spelling: "[ășțşţî]|(?:ului|ilor|ul)$"
