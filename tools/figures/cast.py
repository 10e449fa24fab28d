"""Every figure. Those who meet in one battle differ in outline, and in how dark they are."""

from tools.figures import arms, bodies, heads
from tools.figures.arms import heater, kite, round_shield
from tools.figures.bodies import SASH, TABARD, Horse, cloak, collar, gambeson, hauberk, tunic
from tools.figures.heads import FACE, beard, coif, cone, crown, dome, hair, moustache
from tools.figures.paint import (
    BLACK,
    FUR,
    GINGER,
    GOLD,
    GREEN,
    IRON,
    LEATHER,
    LIME,
    LINEN,
    MAIL,
    MOSS,
    OCHRE,
    PURPLE,
    ROSE,
    SIDE,
    SKIN,
    STEEL,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
)
from tools.figures.poses import Man

_BROAD, _SLIGHT, _TALL = (1.1, 1.03), (0.92, 0.93), (1.05, 1.06)
_NORMAN_HEAD = coif() + FACE + cone(STEEL, STEEL)

_ASSAULT = {
    "berserk": Man(
        FACE + beard(GINGER, 12) + heads.wolf(),
        bodies.bare_chest(),
        SKIN,
        arms.TWO_AXES,
        hose=SKIN,
        build=_BROAD,
    ),
    "huscarl": Man(
        heads.spectacled(IRON, STEEL),
        hauberk(IRON),
        IRON,
        arms.DANE_AXE,
        behind=cloak(),
        hose=BLACK,
        build=_BROAD,
    ),
    "viking": Man(
        FACE + beard(STRAW) + dome(MAIL), tunic(OCHRE), OCHRE, arms.SWORD, round_shield(size=1.12)
    ),
    "viking_archer": Man(
        heads.hooded(GREEN), tunic(LIME, SIDE) + SASH, LIME, arms.BOW, build=_SLIGHT
    ),
    "knight": Man(
        heads.plume() + heads.great_helm(),
        tunic(WHITE, GOLD),
        STEEL,
        arms.LONG_SWORD,
        heater(),
        cloak(WHITE),
        STEEL,
        build=_TALL,
    ),
    "spearman": Man(
        coif(IRON) + FACE + cone(MAIL), hauberk(IRON), IRON, arms.LANCE, kite(), hose=SIDE
    ),
    "militia": Man(
        FACE + heads.straw_hat(),
        tunic(WOOD, SIDE) + SASH,
        WOOD,
        arms.PITCHFORK,
        hose=LINEN,
        build=(1, 0.92),
    ),
    "garrison_archer": Man(
        FACE + hair(FUR) + heads.feathered_hat(),
        gambeson(LINEN, SIDE),
        LINEN,
        arms.LONGBOW,
        behind=arms.quiver(),
        build=_SLIGHT,
    ),
}

_SIEGE_WORKS = {
    "viking_horseman": Man(
        FACE + beard(GINGER) + dome(),
        tunic(OCHRE),
        OCHRE,
        arms.AXE,
        round_shield(),
        horse=Horse(LEATHER, BLACK),
    ),
    "horseman": Man(
        heads.great_helm(),
        hauberk(MAIL),
        MAIL,
        arms.LANCE,
        heater("band"),
        hose=MAIL,
        horse=Horse(WHITE, MAIL),
    ),
    "relief_rider": Man(
        heads.plume(WHITE) + heads.great_helm(GOLD),
        tunic(WHITE, GOLD),
        STEEL,
        arms.LANCE,
        heater(),
        cloak(WHITE),
        STEEL,
        horse=Horse(WHITE, STRAW, barded=True),
    ),
    "troll": Man(
        heads.troll(),
        bodies.bare_chest(MOSS),
        MOSS,
        arms.CLUB,
        hose=MOSS,
        skin=MOSS,
        build=(1.28, 0.95),
    ),
    "giant": Man(
        FACE + beard(WHITE, 20) + heads.mane(WHITE),
        tunic(FUR, SIDE) + SASH,
        SKIN,
        arms.TREE,
        hose=SKIN,
        build=(1.15, 1.18),
        head_size=0.75,
    ),
    "viking_engineer": Man(
        FACE + beard(FUR, 12) + heads.kerchief(SIDE),
        tunic(SIDE) + bodies.apron(LINEN),
        SKIN,
        arms.MALLET,
    ),
    "garrison_engineer": Man(
        coif(WHITE) + FACE + dome(WHITE, WHITE), tunic(SIDE) + bodies.apron(WOOD), SIDE, arms.PICK
    ),
}

_FULFORD = {
    "harald": Man(
        FACE + beard(STRAW, 17) + hair(STRAW) + crown(),
        tunic(TEAL, GOLD) + collar(WHITE),
        TEAL,
        arms.LONG_SWORD,
        round_shield("raven", field=WHITE),
        arms.banner() + cloak(),
    ),
    "tostig": Man(
        FACE + beard(BLACK, 12) + cone(GOLD),
        hauberk(IRON, GOLD) + collar(FUR),
        IRON,
        arms.SWORD,
        round_shield("gilt"),
        arms.banner() + cloak(PURPLE),
    ),
    "harold": Man(
        FACE + moustache(GINGER) + hair(GINGER) + crown(),
        hauberk(STEEL, GOLD) + collar(WHITE),
        STEEL,
        arms.DANE_AXE,
        behind=arms.banner() + cloak(),
    ),
    "gyrth": Man(
        FACE + moustache(FUR) + cone(GOLD, GOLD),
        hauberk(MAIL, GOLD),
        MAIL,
        arms.AXE,
        kite("gilt"),
        arms.banner() + cloak(GREEN),
    ),
    "morcar": Man(
        heads.crest(WHITE) + FACE + moustache(STRAW) + dome(GOLD, GOLD),
        hauberk(STEEL, GOLD),
        STEEL,
        arms.LONG_SWORD,
        kite("gilt"),
        arms.banner() + cloak(WHITE),
    ),
    "edwin": Man(
        FACE + hair(FUR) + crown(12),
        hauberk(IRON, GOLD),
        IRON,
        arms.SPEAR,
        round_shield("gilt"),
        arms.banner() + cloak(OCHRE),
    ),
    "viking_hearthguard": Man(
        heads.spectacled(IRON, GOLD),
        hauberk(IRON),
        IRON,
        arms.AXE,
        round_shield("gilt", 1.05),
        cloak(BLACK),
        BLACK,
        build=_BROAD,
    ),
    "viking_warrior": Man(
        FACE + beard(STRAW) + dome(), tunic(OCHRE), OCHRE, arms.SPEAR, round_shield(size=1.1)
    ),
    "viking_levy": Man(
        FACE + hair(STRAW), tunic(LEATHER, SIDE) + SASH, LEATHER, arms.SHORT_BOW, build=_SLIGHT
    ),
    "viking_thrall": Man(
        FACE,
        tunic(LINEN, SIDE) + SASH,
        SKIN,
        arms.JAVELIN,
        arms.spare_javelins(),
        hose=SKIN,
        build=_SLIGHT,
    ),
    "bard": Man(
        FACE + beard(WHITE, 18) + heads.cap(PURPLE), bodies.gown(PURPLE), PURPLE, arms.HARP
    ),
    "gall_gaedhil": Man(
        FACE + moustache(GINGER) + heads.mane(GINGER),
        bodies.plaid(GREEN),
        SKIN,
        arms.LONG_SWORD,
        round_shield("plain", 0.7),
        hose=SKIN,
    ),
    "fleming": Man(
        FACE + heads.kettle(IRON), gambeson(STRAW, BLACK), BLACK, arms.PIKE, heater("chevron")
    ),
    "english_huscarl": Man(
        coif(STEEL) + FACE + moustache(STRAW) + cone(),
        hauberk(STEEL),
        STEEL,
        arms.DANE_AXE,
        behind=cloak(),
        hose=MAIL,
        build=_BROAD,
    ),
    "english_thegn": Man(
        heads.crest(SIDE) + coif(IRON) + FACE + dome(IRON, GOLD),
        hauberk(IRON),
        IRON,
        arms.SWORD,
        kite("half"),
    ),
    "english_warrior": Man(
        FACE + moustache(FUR) + heads.cap(WOOD), tunic(TEAL), TEAL, arms.SPEAR, round_shield("ring")
    ),
    "english_levy": Man(
        FACE + hair(STRAW),
        tunic(WHITE, SIDE) + SASH,
        SKIN,
        arms.SLING,
        hose=SKIN,
        build=(0.9, 0.88),
    ),
    "english_ceorl": Man(
        heads.hooded(SIDE),
        tunic(LEATHER),
        LEATHER,
        arms.JAVELIN,
        arms.spare_javelins(),
        build=_SLIGHT,
    ),
}

_HASTINGS = {
    "norman_duke": Man(
        coif() + FACE + cone(STEEL, GOLD) + crown(12),
        hauberk(STEEL, GOLD),
        STEEL,
        arms.BATON,
        kite("gilt"),
        cloak(GOLD),
        MAIL,
        horse=Horse(BLACK, IRON),
    ),
    "norman_bishop": Man(
        FACE + hair(FUR),
        gambeson(WHITE, SIDE),
        WHITE,
        arms.MACE,
        behind=cloak(SIDE),
        horse=Horse(WHITE, MAIL),
    ),
    "breton": Man(
        FACE + moustache(BLACK) + heads.cap(SIDE),
        tunic(MOSS, SIDE),
        MOSS,
        arms.JAVELIN,
        build=_SLIGHT,
        horse=Horse(STRAW, BLACK),
    ),
    "norman_horseman": Man(
        _NORMAN_HEAD, hauberk(MAIL), MAIL, arms.LANCE, kite("saltire"), horse=Horse(WOOD, FUR)
    ),
    "norman_man_at_arms": Man(
        _NORMAN_HEAD, hauberk(MAIL), MAIL, arms.SWORD, kite("saltire"), hose=SIDE
    ),
    "norman_archer": Man(
        FACE + heads.cap(SIDE),
        tunic(LINEN, SIDE),
        LINEN,
        arms.SHORT_BOW,
        behind=arms.quiver(),
        hose=SIDE,
        build=_SLIGHT,
    ),
    "crossbowman": Man(
        coif(SIDE) + FACE + heads.kettle(), gambeson(TEAL, SIDE), SIDE, arms.CROSSBOW
    ),
}

_LONG_SIEGE = {
    "attacker_knight": Man(
        heads.plume(GOLD) + heads.great_helm(IRON),
        hauberk(IRON),
        IRON,
        arms.LANCE,
        heater("chevron"),
        hose=IRON,
        horse=Horse(BLACK, IRON, barded=True),
    ),
    "attacker_man_at_arms": Man(
        coif() + FACE + heads.kettle(), hauberk(MAIL) + TABARD, MAIL, arms.HALBERD, hose=IRON
    ),
    "attacker_peasant": Man(
        FACE + hair(WOOD), tunic(LINEN, SIDE) + SASH, LINEN, arms.SCYTHE, build=_SLIGHT
    ),
    "attacker_leader": Man(
        FACE + beard(BLACK, 12) + hair(BLACK) + crown(),
        tunic(GOLD) + collar(WHITE),
        STEEL,
        arms.MACE,
        heater("chevron"),
        arms.banner() + cloak(),
        STEEL,
    ),
    "defender_leader": Man(
        heads.plume(WHITE) + FACE + beard(WHITE) + dome(GOLD, GOLD),
        hauberk(STEEL, GOLD) + collar(FUR),
        STEEL,
        arms.LONG_SWORD,
        heater(),
        arms.banner() + cloak(),
        STEEL,
    ),
    "damsel": Man(
        FACE + hair(STRAW) + heads.hennin(ROSE),
        bodies.gown(ROSE),
        ROSE,
        arms.KERCHIEF,
        build=(0.95, 0.98),
    ),
    "spy": Man(
        heads.shrouded(),
        tunic(BLACK, SIDE),
        BLACK,
        arms.DAGGER,
        "",
        cloak(BLACK),
        BLACK,
        SKIN,
        _SLIGHT,
    ),
    "gunner": Man(
        FACE + moustache(BLACK) + heads.kerchief(SIDE),
        tunic(SIDE) + bodies.apron(BLACK),
        SKIN,
        arms.RAMMER,
    ),
    "hired_gunner": Man(
        heads.plume(GOLD) + FACE + beard(BLACK, 12) + heads.kettle(BLACK),
        gambeson(GINGER, BLACK) + SASH,
        SIDE,
        arms.HANDGUN,
        hose=WHITE,
    ),
    "camp_follower": Man(
        FACE + heads.kerchief(WHITE),
        bodies.gown(WOOD),
        SIDE,
        arms.LADLE,
        behind=arms.bundle(),
        build=_SLIGHT,
    ),
}

CAST = _ASSAULT | _SIEGE_WORKS | _FULFORD | _HASTINGS | _LONG_SIEGE
