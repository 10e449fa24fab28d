<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="escalade" tilewidth="64" tileheight="64" tilecount="1088" columns="16">
 <image source="escalade.png" width="1024" height="4352" />
 <tile id="0">
  <properties>
   <property name="label" value="ground full" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="label" value="ground full 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="label" value="ground full 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="label" value="ground full 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="label" value="ground full 5" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="label" value="ground full 6" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="label" value="ground full 7" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="label" value="ground full 8" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="label" value="ground full 9" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="label" value="ground full 10" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="label" value="ground full 11" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="label" value="ground full 12" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="label" value="ground full 13" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="label" value="ground full 14" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="label" value="ground full 15" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="label" value="ground full 16" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="label" value="hill full" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="label" value="hill n-ne-e-se-s-sw-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="label" value="hill n-ne-e-se-s-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="label" value="hill n-ne-e-se-s-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="label" value="hill n-ne-e-se-s" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="label" value="hill n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="label" value="hill n-ne-e-s-sw-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="label" value="hill n-ne-e-s-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="label" value="hill n-ne-e-s-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="label" value="hill n-ne-e-s" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="label" value="hill n-ne-e-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="label" value="hill n-ne-e-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="label" value="hill n-ne-e" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="label" value="hill n-e-se-s-sw-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="label" value="hill n-e-se-s-sw-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="label" value="hill n-e-se-s-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="label" value="hill n-e-se-s-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="label" value="hill n-e-se-s" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="label" value="hill n-e-s-sw-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="label" value="hill n-e-s-sw-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="label" value="hill n-e-s-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="label" value="hill n-e-s-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="label" value="hill n-e-s" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="label" value="hill n-e-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="label" value="hill n-e-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="label" value="hill n-e" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="label" value="hill n-s-sw-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="label" value="hill n-s-sw-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="label" value="hill n-s-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="label" value="hill n-s-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="label" value="hill n-s" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="label" value="hill n-w-nw" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="label" value="hill n-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="label" value="hill n" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="label" value="hill e-se-s-sw-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="label" value="hill e-se-s-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="label" value="hill e-se-s" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="label" value="hill e-s-sw-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="label" value="hill e-s-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="label" value="hill e-s" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="label" value="hill e-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="label" value="hill e" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="label" value="hill s-sw-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="label" value="hill s-w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="label" value="hill s" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="label" value="hill w" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="label" value="hill alone" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="63" probability="0.8">
  <properties>
   <property name="label" value="hill full 2" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="64" probability="0.8">
  <properties>
   <property name="label" value="hill full 3" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="65" probability="0.8">
  <properties>
   <property name="label" value="hill full 4" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="66" probability="0.8">
  <properties>
   <property name="label" value="hill full 5" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="67" probability="0.8">
  <properties>
   <property name="label" value="hill full 6" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="68" probability="0.8">
  <properties>
   <property name="label" value="hill e-se-s-sw-w 2" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="69" probability="0.8">
  <properties>
   <property name="label" value="hill e-se-s-sw-w 3" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="70" probability="0.8">
  <properties>
   <property name="label" value="hill e-se-s-sw-w 4" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="71" probability="0.8">
  <properties>
   <property name="label" value="hill n-s-sw-w-nw 2" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="72" probability="0.8">
  <properties>
   <property name="label" value="hill n-s-sw-w-nw 3" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="73" probability="0.8">
  <properties>
   <property name="label" value="hill n-s-sw-w-nw 4" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="74" probability="0.8">
  <properties>
   <property name="label" value="hill n-ne-e-w-nw 2" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="75" probability="0.8">
  <properties>
   <property name="label" value="hill n-ne-e-w-nw 3" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="76" probability="0.8">
  <properties>
   <property name="label" value="hill n-ne-e-w-nw 4" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="77" probability="0.8">
  <properties>
   <property name="label" value="hill n-ne-e-se-s 2" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="78" probability="0.8">
  <properties>
   <property name="label" value="hill n-ne-e-se-s 3" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="79" probability="0.8">
  <properties>
   <property name="label" value="hill n-ne-e-se-s 4" />
   <property name="terrain" value="hill" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="label" value="moat full" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="label" value="moat n-ne-e-se-s-sw-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="label" value="moat n-ne-e-se-s-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="label" value="moat n-ne-e-se-s-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="label" value="moat n-ne-e-se-s" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="label" value="moat n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="label" value="moat n-ne-e-s-sw-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="label" value="moat n-ne-e-s-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="label" value="moat n-ne-e-s-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="label" value="moat n-ne-e-s" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="label" value="moat n-ne-e-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="label" value="moat n-ne-e-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="label" value="moat n-ne-e" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="label" value="moat n-e-se-s-sw-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="label" value="moat n-e-se-s-sw-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="label" value="moat n-e-se-s-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="label" value="moat n-e-se-s-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="label" value="moat n-e-se-s" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="label" value="moat n-e-s-sw-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="label" value="moat n-e-s-sw-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="label" value="moat n-e-s-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="label" value="moat n-e-s-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="label" value="moat n-e-s" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="label" value="moat n-e-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="label" value="moat n-e-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="label" value="moat n-e" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="label" value="moat n-s-sw-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="label" value="moat n-s-sw-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="label" value="moat n-s-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="label" value="moat n-s-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="label" value="moat n-s" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="label" value="moat n-w-nw" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="label" value="moat n-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="label" value="moat n" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="label" value="moat e-se-s-sw-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="label" value="moat e-se-s-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="label" value="moat e-se-s" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="label" value="moat e-s-sw-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="label" value="moat e-s-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="label" value="moat e-s" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="label" value="moat e-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="label" value="moat e" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="label" value="moat s-sw-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="label" value="moat s-w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="label" value="moat s" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="label" value="moat w" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="label" value="moat alone" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="127" probability="0.8">
  <properties>
   <property name="label" value="moat full 2" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="128" probability="0.8">
  <properties>
   <property name="label" value="moat full 3" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="129" probability="0.8">
  <properties>
   <property name="label" value="moat full 4" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="130" probability="0.8">
  <properties>
   <property name="label" value="moat full 5" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="131" probability="0.8">
  <properties>
   <property name="label" value="moat full 6" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="132" probability="0.8">
  <properties>
   <property name="label" value="moat e-se-s-sw-w 2" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="133" probability="0.8">
  <properties>
   <property name="label" value="moat e-se-s-sw-w 3" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="134" probability="0.8">
  <properties>
   <property name="label" value="moat e-se-s-sw-w 4" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="135" probability="0.8">
  <properties>
   <property name="label" value="moat n-s-sw-w-nw 2" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="136" probability="0.8">
  <properties>
   <property name="label" value="moat n-s-sw-w-nw 3" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="137" probability="0.8">
  <properties>
   <property name="label" value="moat n-s-sw-w-nw 4" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="138" probability="0.8">
  <properties>
   <property name="label" value="moat n-ne-e-w-nw 2" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="139" probability="0.8">
  <properties>
   <property name="label" value="moat n-ne-e-w-nw 3" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="140" probability="0.8">
  <properties>
   <property name="label" value="moat n-ne-e-w-nw 4" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="141" probability="0.8">
  <properties>
   <property name="label" value="moat n-ne-e-se-s 2" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="142" probability="0.8">
  <properties>
   <property name="label" value="moat n-ne-e-se-s 3" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="143" probability="0.8">
  <properties>
   <property name="label" value="moat n-ne-e-se-s 4" />
   <property name="terrain" value="moat" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="label" value="water full" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="label" value="water n-ne-e-se-s-sw-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="label" value="water n-ne-e-se-s-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="label" value="water n-ne-e-se-s-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="label" value="water n-ne-e-se-s" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="label" value="water n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="label" value="water n-ne-e-s-sw-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="label" value="water n-ne-e-s-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="label" value="water n-ne-e-s-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="label" value="water n-ne-e-s" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="label" value="water n-ne-e-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="label" value="water n-ne-e-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="label" value="water n-ne-e" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="label" value="water n-e-se-s-sw-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="label" value="water n-e-se-s-sw-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="label" value="water n-e-se-s-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="label" value="water n-e-se-s-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="label" value="water n-e-se-s" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="label" value="water n-e-s-sw-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="label" value="water n-e-s-sw-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="label" value="water n-e-s-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="label" value="water n-e-s-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="label" value="water n-e-s" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="label" value="water n-e-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="label" value="water n-e-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="label" value="water n-e" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="label" value="water n-s-sw-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="label" value="water n-s-sw-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="label" value="water n-s-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="label" value="water n-s-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="label" value="water n-s" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="label" value="water n-w-nw" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="label" value="water n-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="label" value="water n" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="label" value="water e-se-s-sw-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="label" value="water e-se-s-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="label" value="water e-se-s" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="label" value="water e-s-sw-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="label" value="water e-s-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="label" value="water e-s" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="label" value="water e-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="label" value="water e" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="label" value="water s-sw-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="label" value="water s-w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="label" value="water s" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="label" value="water w" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="label" value="water alone" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="191" probability="0.8">
  <properties>
   <property name="label" value="water full 2" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="192" probability="0.8">
  <properties>
   <property name="label" value="water full 3" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="193" probability="0.8">
  <properties>
   <property name="label" value="water full 4" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="194" probability="0.8">
  <properties>
   <property name="label" value="water full 5" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="195" probability="0.8">
  <properties>
   <property name="label" value="water full 6" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="196" probability="0.8">
  <properties>
   <property name="label" value="water e-se-s-sw-w 2" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="197" probability="0.8">
  <properties>
   <property name="label" value="water e-se-s-sw-w 3" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="198" probability="0.8">
  <properties>
   <property name="label" value="water e-se-s-sw-w 4" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="199" probability="0.8">
  <properties>
   <property name="label" value="water n-s-sw-w-nw 2" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="200" probability="0.8">
  <properties>
   <property name="label" value="water n-s-sw-w-nw 3" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="201" probability="0.8">
  <properties>
   <property name="label" value="water n-s-sw-w-nw 4" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="202" probability="0.8">
  <properties>
   <property name="label" value="water n-ne-e-w-nw 2" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="203" probability="0.8">
  <properties>
   <property name="label" value="water n-ne-e-w-nw 3" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="204" probability="0.8">
  <properties>
   <property name="label" value="water n-ne-e-w-nw 4" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="205" probability="0.8">
  <properties>
   <property name="label" value="water n-ne-e-se-s 2" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="206" probability="0.8">
  <properties>
   <property name="label" value="water n-ne-e-se-s 3" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="207" probability="0.8">
  <properties>
   <property name="label" value="water n-ne-e-se-s 4" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="label" value="marsh full" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="label" value="marsh n-ne-e-se-s-sw-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="label" value="marsh n-ne-e-se-s-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="label" value="marsh n-ne-e-se-s-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="label" value="marsh n-ne-e-se-s" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="label" value="marsh n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="label" value="marsh n-ne-e-s-sw-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="label" value="marsh n-ne-e-s-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="label" value="marsh n-ne-e-s-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="label" value="marsh n-ne-e-s" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="label" value="marsh n-ne-e-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="label" value="marsh n-ne-e-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="label" value="marsh n-ne-e" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="label" value="marsh n-e-se-s-sw-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="label" value="marsh n-e-se-s-sw-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="label" value="marsh n-e-se-s-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="label" value="marsh n-e-se-s-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="label" value="marsh n-e-se-s" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="label" value="marsh n-e-s-sw-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="label" value="marsh n-e-s-sw-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="label" value="marsh n-e-s-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="label" value="marsh n-e-s-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="label" value="marsh n-e-s" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="label" value="marsh n-e-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="label" value="marsh n-e-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="label" value="marsh n-e" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="label" value="marsh n-s-sw-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="label" value="marsh n-s-sw-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="label" value="marsh n-s-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="label" value="marsh n-s-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="label" value="marsh n-s" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="label" value="marsh n-w-nw" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="label" value="marsh n-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="label" value="marsh n" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="label" value="marsh e-se-s-sw-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="label" value="marsh e-se-s-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="label" value="marsh e-se-s" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="label" value="marsh e-s-sw-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="label" value="marsh e-s-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="label" value="marsh e-s" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="label" value="marsh e-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="label" value="marsh e" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="label" value="marsh s-sw-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="label" value="marsh s-w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="label" value="marsh s" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="label" value="marsh w" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="label" value="marsh alone" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="255" probability="0.8">
  <properties>
   <property name="label" value="marsh full 2" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="256" probability="0.8">
  <properties>
   <property name="label" value="marsh full 3" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="257" probability="0.8">
  <properties>
   <property name="label" value="marsh full 4" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="258" probability="0.8">
  <properties>
   <property name="label" value="marsh full 5" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="259" probability="0.8">
  <properties>
   <property name="label" value="marsh full 6" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="260" probability="0.8">
  <properties>
   <property name="label" value="marsh e-se-s-sw-w 2" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="261" probability="0.8">
  <properties>
   <property name="label" value="marsh e-se-s-sw-w 3" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="262" probability="0.8">
  <properties>
   <property name="label" value="marsh e-se-s-sw-w 4" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="263" probability="0.8">
  <properties>
   <property name="label" value="marsh n-s-sw-w-nw 2" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="264" probability="0.8">
  <properties>
   <property name="label" value="marsh n-s-sw-w-nw 3" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="265" probability="0.8">
  <properties>
   <property name="label" value="marsh n-s-sw-w-nw 4" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="266" probability="0.8">
  <properties>
   <property name="label" value="marsh n-ne-e-w-nw 2" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="267" probability="0.8">
  <properties>
   <property name="label" value="marsh n-ne-e-w-nw 3" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="268" probability="0.8">
  <properties>
   <property name="label" value="marsh n-ne-e-w-nw 4" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="269" probability="0.8">
  <properties>
   <property name="label" value="marsh n-ne-e-se-s 2" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="270" probability="0.8">
  <properties>
   <property name="label" value="marsh n-ne-e-se-s 3" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="271" probability="0.8">
  <properties>
   <property name="label" value="marsh n-ne-e-se-s 4" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="label" value="ford full" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="label" value="ford n-ne-e-se-s-sw-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="label" value="ford n-ne-e-se-s-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="label" value="ford n-ne-e-se-s-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="label" value="ford n-ne-e-se-s" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="label" value="ford n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="label" value="ford n-ne-e-s-sw-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="label" value="ford n-ne-e-s-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="label" value="ford n-ne-e-s-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="label" value="ford n-ne-e-s" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="label" value="ford n-ne-e-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="label" value="ford n-ne-e-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="label" value="ford n-ne-e" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="label" value="ford n-e-se-s-sw-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="label" value="ford n-e-se-s-sw-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="label" value="ford n-e-se-s-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="label" value="ford n-e-se-s-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="label" value="ford n-e-se-s" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="label" value="ford n-e-s-sw-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="label" value="ford n-e-s-sw-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="label" value="ford n-e-s-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="label" value="ford n-e-s-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="label" value="ford n-e-s" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="label" value="ford n-e-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="label" value="ford n-e-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="label" value="ford n-e" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="label" value="ford n-s-sw-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="label" value="ford n-s-sw-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="label" value="ford n-s-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="label" value="ford n-s-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="label" value="ford n-s" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="label" value="ford n-w-nw" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="label" value="ford n-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="label" value="ford n" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="label" value="ford e-se-s-sw-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="label" value="ford e-se-s-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="label" value="ford e-se-s" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="label" value="ford e-s-sw-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="label" value="ford e-s-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="label" value="ford e-s" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="label" value="ford e-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="label" value="ford e" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="label" value="ford s-sw-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="label" value="ford s-w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="label" value="ford s" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="label" value="ford w" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="label" value="ford alone" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="319" probability="0.8">
  <properties>
   <property name="label" value="ford full 2" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="320" probability="0.8">
  <properties>
   <property name="label" value="ford full 3" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="321" probability="0.8">
  <properties>
   <property name="label" value="ford full 4" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="322" probability="0.8">
  <properties>
   <property name="label" value="ford full 5" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="323" probability="0.8">
  <properties>
   <property name="label" value="ford full 6" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="324" probability="0.8">
  <properties>
   <property name="label" value="ford e-se-s-sw-w 2" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="325" probability="0.8">
  <properties>
   <property name="label" value="ford e-se-s-sw-w 3" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="326" probability="0.8">
  <properties>
   <property name="label" value="ford e-se-s-sw-w 4" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="327" probability="0.8">
  <properties>
   <property name="label" value="ford n-s-sw-w-nw 2" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="328" probability="0.8">
  <properties>
   <property name="label" value="ford n-s-sw-w-nw 3" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="329" probability="0.8">
  <properties>
   <property name="label" value="ford n-s-sw-w-nw 4" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="330" probability="0.8">
  <properties>
   <property name="label" value="ford n-ne-e-w-nw 2" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="331" probability="0.8">
  <properties>
   <property name="label" value="ford n-ne-e-w-nw 3" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="332" probability="0.8">
  <properties>
   <property name="label" value="ford n-ne-e-w-nw 4" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="333" probability="0.8">
  <properties>
   <property name="label" value="ford n-ne-e-se-s 2" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="334" probability="0.8">
  <properties>
   <property name="label" value="ford n-ne-e-se-s 3" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="335" probability="0.8">
  <properties>
   <property name="label" value="ford n-ne-e-se-s 4" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="label" value="beach full" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="label" value="beach n-ne-e-se-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="label" value="beach n-ne-e-se-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="label" value="beach n-ne-e-se-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="label" value="beach n-ne-e-se-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="label" value="beach n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="label" value="beach n-ne-e-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="label" value="beach n-ne-e-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="label" value="beach n-ne-e-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="label" value="beach n-ne-e-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="label" value="beach n-ne-e-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="label" value="beach n-ne-e-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="label" value="beach n-ne-e" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="label" value="beach n-e-se-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="label" value="beach n-e-se-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="label" value="beach n-e-se-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="label" value="beach n-e-se-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="label" value="beach n-e-se-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="label" value="beach n-e-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="label" value="beach n-e-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="label" value="beach n-e-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="label" value="beach n-e-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="label" value="beach n-e-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="label" value="beach n-e-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="label" value="beach n-e-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="label" value="beach n-e" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="label" value="beach n-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="label" value="beach n-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="label" value="beach n-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="label" value="beach n-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="label" value="beach n-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="label" value="beach n-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="label" value="beach n-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="label" value="beach n" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="label" value="beach e-se-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="label" value="beach e-se-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="label" value="beach e-se-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="label" value="beach e-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="label" value="beach e-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="label" value="beach e-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="label" value="beach e-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="label" value="beach e" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="label" value="beach s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="label" value="beach s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="label" value="beach s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="label" value="beach w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="label" value="beach alone" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="383" probability="0.8">
  <properties>
   <property name="label" value="beach full 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="384" probability="0.8">
  <properties>
   <property name="label" value="beach full 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="385" probability="0.8">
  <properties>
   <property name="label" value="beach full 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="386" probability="0.8">
  <properties>
   <property name="label" value="beach full 5" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="387" probability="0.8">
  <properties>
   <property name="label" value="beach full 6" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="388" probability="0.8">
  <properties>
   <property name="label" value="beach e-se-s-sw-w 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="389" probability="0.8">
  <properties>
   <property name="label" value="beach e-se-s-sw-w 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="390" probability="0.8">
  <properties>
   <property name="label" value="beach e-se-s-sw-w 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="391" probability="0.8">
  <properties>
   <property name="label" value="beach n-s-sw-w-nw 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="392" probability="0.8">
  <properties>
   <property name="label" value="beach n-s-sw-w-nw 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="393" probability="0.8">
  <properties>
   <property name="label" value="beach n-s-sw-w-nw 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="394" probability="0.8">
  <properties>
   <property name="label" value="beach n-ne-e-w-nw 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="395" probability="0.8">
  <properties>
   <property name="label" value="beach n-ne-e-w-nw 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="396" probability="0.8">
  <properties>
   <property name="label" value="beach n-ne-e-w-nw 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="397" probability="0.8">
  <properties>
   <property name="label" value="beach n-ne-e-se-s 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="398" probability="0.8">
  <properties>
   <property name="label" value="beach n-ne-e-se-s 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="399" probability="0.8">
  <properties>
   <property name="label" value="beach n-ne-e-se-s 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="label" value="earth full" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="label" value="earth n-ne-e-se-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="label" value="earth n-ne-e-se-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="label" value="earth n-ne-e-se-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="label" value="earth n-ne-e-se-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="label" value="earth n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="label" value="earth n-ne-e-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="label" value="earth n-ne-e-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="label" value="earth n-ne-e-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="label" value="earth n-ne-e-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="label" value="earth n-ne-e-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="label" value="earth n-ne-e-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="label" value="earth n-ne-e" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="label" value="earth n-e-se-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="label" value="earth n-e-se-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="label" value="earth n-e-se-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="label" value="earth n-e-se-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="label" value="earth n-e-se-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="label" value="earth n-e-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="label" value="earth n-e-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="label" value="earth n-e-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="label" value="earth n-e-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="label" value="earth n-e-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="label" value="earth n-e-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="label" value="earth n-e-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="label" value="earth n-e" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="label" value="earth n-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="label" value="earth n-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="label" value="earth n-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="label" value="earth n-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="label" value="earth n-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="label" value="earth n-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="label" value="earth n-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="label" value="earth n" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="label" value="earth e-se-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="label" value="earth e-se-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="label" value="earth e-se-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="label" value="earth e-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="label" value="earth e-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="label" value="earth e-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="label" value="earth e-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="label" value="earth e" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="label" value="earth s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="label" value="earth s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="label" value="earth s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="label" value="earth w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="label" value="earth alone" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="447" probability="0.8">
  <properties>
   <property name="label" value="earth full 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="448" probability="0.8">
  <properties>
   <property name="label" value="earth full 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="449" probability="0.8">
  <properties>
   <property name="label" value="earth full 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="450" probability="0.8">
  <properties>
   <property name="label" value="earth full 5" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="451" probability="0.8">
  <properties>
   <property name="label" value="earth full 6" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="452" probability="0.8">
  <properties>
   <property name="label" value="earth e-se-s-sw-w 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="453" probability="0.8">
  <properties>
   <property name="label" value="earth e-se-s-sw-w 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="454" probability="0.8">
  <properties>
   <property name="label" value="earth e-se-s-sw-w 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="455" probability="0.8">
  <properties>
   <property name="label" value="earth n-s-sw-w-nw 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="456" probability="0.8">
  <properties>
   <property name="label" value="earth n-s-sw-w-nw 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="457" probability="0.8">
  <properties>
   <property name="label" value="earth n-s-sw-w-nw 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="458" probability="0.8">
  <properties>
   <property name="label" value="earth n-ne-e-w-nw 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="459" probability="0.8">
  <properties>
   <property name="label" value="earth n-ne-e-w-nw 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="460" probability="0.8">
  <properties>
   <property name="label" value="earth n-ne-e-w-nw 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="461" probability="0.8">
  <properties>
   <property name="label" value="earth n-ne-e-se-s 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="462" probability="0.8">
  <properties>
   <property name="label" value="earth n-ne-e-se-s 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="463" probability="0.8">
  <properties>
   <property name="label" value="earth n-ne-e-se-s 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="label" value="track full" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="label" value="track n-ne-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="label" value="track n-ne-e-se-s-w-nw" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="label" value="track n-ne-e-se-s-w" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="label" value="track n-ne-e-se-s" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="label" value="track n-ne-e-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="label" value="track n-ne-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="label" value="track n-ne-e-s-w-nw" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="label" value="track n-ne-e-s-w" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="label" value="track n-ne-e-s" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="label" value="track n-ne-e-w-nw" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="label" value="track n-ne-e-w" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="label" value="track n-ne-e" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="label" value="track n-e-se-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="label" value="track n-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="label" value="track n-e-se-s-w-nw" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="label" value="track n-e-se-s-w" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="label" value="track n-e-se-s" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="label" value="track n-e-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="label" value="track n-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="label" value="track n-e-s-w-nw" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="label" value="track n-e-s-w" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="label" value="track n-e-s" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="label" value="track n-e-w-nw" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="label" value="track n-e-w" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="label" value="track n-e" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="label" value="track n-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="label" value="track n-s-sw-w" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="label" value="track n-s-w-nw" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="label" value="track n-s-w" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="label" value="track n-s" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="label" value="track n-w-nw" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="label" value="track n-w" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="label" value="track n" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="label" value="track e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="label" value="track e-se-s-w" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="label" value="track e-se-s" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="label" value="track e-s-sw-w" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="label" value="track e-s-w" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="label" value="track e-s" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="label" value="track e-w" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="label" value="track e" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="label" value="track s-sw-w" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="label" value="track s-w" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="label" value="track s" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="label" value="track w" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="label" value="track alone" />
  </properties>
 </tile>
 <tile id="511" probability="0.8">
  <properties>
   <property name="label" value="track full 2" />
  </properties>
 </tile>
 <tile id="512" probability="0.8">
  <properties>
   <property name="label" value="track full 3" />
  </properties>
 </tile>
 <tile id="513" probability="0.8">
  <properties>
   <property name="label" value="track full 4" />
  </properties>
 </tile>
 <tile id="514" probability="0.8">
  <properties>
   <property name="label" value="track full 5" />
  </properties>
 </tile>
 <tile id="515" probability="0.8">
  <properties>
   <property name="label" value="track full 6" />
  </properties>
 </tile>
 <tile id="516" probability="0.8">
  <properties>
   <property name="label" value="track e-se-s-sw-w 2" />
  </properties>
 </tile>
 <tile id="517" probability="0.8">
  <properties>
   <property name="label" value="track e-se-s-sw-w 3" />
  </properties>
 </tile>
 <tile id="518" probability="0.8">
  <properties>
   <property name="label" value="track e-se-s-sw-w 4" />
  </properties>
 </tile>
 <tile id="519" probability="0.8">
  <properties>
   <property name="label" value="track n-s-sw-w-nw 2" />
  </properties>
 </tile>
 <tile id="520" probability="0.8">
  <properties>
   <property name="label" value="track n-s-sw-w-nw 3" />
  </properties>
 </tile>
 <tile id="521" probability="0.8">
  <properties>
   <property name="label" value="track n-s-sw-w-nw 4" />
  </properties>
 </tile>
 <tile id="522" probability="0.8">
  <properties>
   <property name="label" value="track n-ne-e-w-nw 2" />
  </properties>
 </tile>
 <tile id="523" probability="0.8">
  <properties>
   <property name="label" value="track n-ne-e-w-nw 3" />
  </properties>
 </tile>
 <tile id="524" probability="0.8">
  <properties>
   <property name="label" value="track n-ne-e-w-nw 4" />
  </properties>
 </tile>
 <tile id="525" probability="0.8">
  <properties>
   <property name="label" value="track n-ne-e-se-s 2" />
  </properties>
 </tile>
 <tile id="526" probability="0.8">
  <properties>
   <property name="label" value="track n-ne-e-se-s 3" />
  </properties>
 </tile>
 <tile id="527" probability="0.8">
  <properties>
   <property name="label" value="track n-ne-e-se-s 4" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="label" value="lush grass full" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="label" value="lush grass n-ne-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="label" value="lush grass n-ne-e-se-s-w-nw" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="label" value="lush grass n-ne-e-se-s-w" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="label" value="lush grass n-ne-e-se-s" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="label" value="lush grass n-ne-e-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="label" value="lush grass n-ne-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="label" value="lush grass n-ne-e-s-w-nw" />
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="label" value="lush grass n-ne-e-s-w" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="label" value="lush grass n-ne-e-s" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="label" value="lush grass n-ne-e-w-nw" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="label" value="lush grass n-ne-e-w" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="label" value="lush grass n-ne-e" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="label" value="lush grass n-e-se-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="label" value="lush grass n-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="label" value="lush grass n-e-se-s-w-nw" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="label" value="lush grass n-e-se-s-w" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="label" value="lush grass n-e-se-s" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="label" value="lush grass n-e-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="label" value="lush grass n-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="label" value="lush grass n-e-s-w-nw" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="label" value="lush grass n-e-s-w" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="label" value="lush grass n-e-s" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="label" value="lush grass n-e-w-nw" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="label" value="lush grass n-e-w" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="label" value="lush grass n-e" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="label" value="lush grass n-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="label" value="lush grass n-s-sw-w" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="label" value="lush grass n-s-w-nw" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="label" value="lush grass n-s-w" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="label" value="lush grass n-s" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="label" value="lush grass n-w-nw" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="label" value="lush grass n-w" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="label" value="lush grass n" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="label" value="lush grass e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="label" value="lush grass e-se-s-w" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="label" value="lush grass e-se-s" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="label" value="lush grass e-s-sw-w" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="label" value="lush grass e-s-w" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="label" value="lush grass e-s" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="label" value="lush grass e-w" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="label" value="lush grass e" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="label" value="lush grass s-sw-w" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="label" value="lush grass s-w" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="label" value="lush grass s" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="label" value="lush grass w" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="label" value="lush grass alone" />
  </properties>
 </tile>
 <tile id="575" probability="0.8">
  <properties>
   <property name="label" value="lush grass full 2" />
  </properties>
 </tile>
 <tile id="576" probability="0.8">
  <properties>
   <property name="label" value="lush grass full 3" />
  </properties>
 </tile>
 <tile id="577" probability="0.8">
  <properties>
   <property name="label" value="lush grass full 4" />
  </properties>
 </tile>
 <tile id="578" probability="0.8">
  <properties>
   <property name="label" value="lush grass full 5" />
  </properties>
 </tile>
 <tile id="579" probability="0.8">
  <properties>
   <property name="label" value="lush grass full 6" />
  </properties>
 </tile>
 <tile id="580" probability="0.8">
  <properties>
   <property name="label" value="lush grass e-se-s-sw-w 2" />
  </properties>
 </tile>
 <tile id="581" probability="0.8">
  <properties>
   <property name="label" value="lush grass e-se-s-sw-w 3" />
  </properties>
 </tile>
 <tile id="582" probability="0.8">
  <properties>
   <property name="label" value="lush grass e-se-s-sw-w 4" />
  </properties>
 </tile>
 <tile id="583" probability="0.8">
  <properties>
   <property name="label" value="lush grass n-s-sw-w-nw 2" />
  </properties>
 </tile>
 <tile id="584" probability="0.8">
  <properties>
   <property name="label" value="lush grass n-s-sw-w-nw 3" />
  </properties>
 </tile>
 <tile id="585" probability="0.8">
  <properties>
   <property name="label" value="lush grass n-s-sw-w-nw 4" />
  </properties>
 </tile>
 <tile id="586" probability="0.8">
  <properties>
   <property name="label" value="lush grass n-ne-e-w-nw 2" />
  </properties>
 </tile>
 <tile id="587" probability="0.8">
  <properties>
   <property name="label" value="lush grass n-ne-e-w-nw 3" />
  </properties>
 </tile>
 <tile id="588" probability="0.8">
  <properties>
   <property name="label" value="lush grass n-ne-e-w-nw 4" />
  </properties>
 </tile>
 <tile id="589" probability="0.8">
  <properties>
   <property name="label" value="lush grass n-ne-e-se-s 2" />
  </properties>
 </tile>
 <tile id="590" probability="0.8">
  <properties>
   <property name="label" value="lush grass n-ne-e-se-s 3" />
  </properties>
 </tile>
 <tile id="591" probability="0.8">
  <properties>
   <property name="label" value="lush grass n-ne-e-se-s 4" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="label" value="paving full" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="label" value="paving n-ne-e-se-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="label" value="paving n-ne-e-se-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="label" value="paving n-ne-e-se-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="label" value="paving n-ne-e-se-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="label" value="paving n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="label" value="paving n-ne-e-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="label" value="paving n-ne-e-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="label" value="paving n-ne-e-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="label" value="paving n-ne-e-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="label" value="paving n-ne-e-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="label" value="paving n-ne-e-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="label" value="paving n-ne-e" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="label" value="paving n-e-se-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="label" value="paving n-e-se-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="label" value="paving n-e-se-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="label" value="paving n-e-se-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="label" value="paving n-e-se-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="label" value="paving n-e-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="label" value="paving n-e-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="label" value="paving n-e-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="label" value="paving n-e-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="label" value="paving n-e-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="label" value="paving n-e-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="label" value="paving n-e-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="label" value="paving n-e" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="label" value="paving n-s-sw-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="label" value="paving n-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="label" value="paving n-s-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="label" value="paving n-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="label" value="paving n-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="label" value="paving n-w-nw" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="label" value="paving n-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="label" value="paving n" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="label" value="paving e-se-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="label" value="paving e-se-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="label" value="paving e-se-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="label" value="paving e-s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="label" value="paving e-s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="label" value="paving e-s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="label" value="paving e-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="label" value="paving e" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="label" value="paving s-sw-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="label" value="paving s-w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="label" value="paving s" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="label" value="paving w" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="label" value="paving alone" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="639" probability="0.8">
  <properties>
   <property name="label" value="paving full 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="640" probability="0.8">
  <properties>
   <property name="label" value="paving full 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="641" probability="0.8">
  <properties>
   <property name="label" value="paving full 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="642" probability="0.8">
  <properties>
   <property name="label" value="paving full 5" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="643" probability="0.8">
  <properties>
   <property name="label" value="paving full 6" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="644" probability="0.8">
  <properties>
   <property name="label" value="paving e-se-s-sw-w 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="645" probability="0.8">
  <properties>
   <property name="label" value="paving e-se-s-sw-w 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="646" probability="0.8">
  <properties>
   <property name="label" value="paving e-se-s-sw-w 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="647" probability="0.8">
  <properties>
   <property name="label" value="paving n-s-sw-w-nw 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="648" probability="0.8">
  <properties>
   <property name="label" value="paving n-s-sw-w-nw 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="649" probability="0.8">
  <properties>
   <property name="label" value="paving n-s-sw-w-nw 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="650" probability="0.8">
  <properties>
   <property name="label" value="paving n-ne-e-w-nw 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="651" probability="0.8">
  <properties>
   <property name="label" value="paving n-ne-e-w-nw 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="652" probability="0.8">
  <properties>
   <property name="label" value="paving n-ne-e-w-nw 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="653" probability="0.8">
  <properties>
   <property name="label" value="paving n-ne-e-se-s 2" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="654" probability="0.8">
  <properties>
   <property name="label" value="paving n-ne-e-se-s 3" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="655" probability="0.8">
  <properties>
   <property name="label" value="paving n-ne-e-se-s 4" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="label" value="wall courtyard" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="label" value="wall ne-se-sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="label" value="wall ne-se-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="label" value="wall ne-se" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="label" value="wall ne-se 2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="label" value="wall ne-se 3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="label" value="wall ne-sw-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="label" value="wall ne-sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="label" value="wall ne-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="label" value="wall ne-nw 2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="label" value="wall ne-nw 3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="label" value="wall ne" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="label" value="wall se-sw-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="label" value="wall se-sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="label" value="wall se-sw 2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="label" value="wall se-sw 3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="label" value="wall se-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="label" value="wall se" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="label" value="wall sw-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="label" value="wall sw-nw 2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="label" value="wall sw-nw 3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="label" value="wall sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="label" value="wall nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="label" value="free wall n-e-s-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="label" value="free wall n-e-s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="label" value="free wall n-e-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="label" value="free wall n-e" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="label" value="free wall n-s-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="label" value="free wall n-s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="label" value="free wall n-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="label" value="free wall n" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="label" value="free wall e-s-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="label" value="free wall e-s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="label" value="free wall e-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="label" value="free wall e" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="label" value="free wall s-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="label" value="free wall s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="label" value="free wall w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="label" value="free wall alone" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="label" value="roof full" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="label" value="roof n-ne-e-se-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="label" value="roof n-ne-e-se-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="label" value="roof n-ne-e-se-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="label" value="roof n-ne-e-se-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="label" value="roof n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="label" value="roof n-ne-e-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="label" value="roof n-ne-e-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="label" value="roof n-ne-e-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="label" value="roof n-ne-e-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="label" value="roof n-ne-e-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="label" value="roof n-ne-e-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="label" value="roof n-ne-e" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="label" value="roof n-e-se-s-sw-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="label" value="roof n-e-se-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="label" value="roof n-e-se-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="label" value="roof n-e-se-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="label" value="roof n-e-se-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="label" value="roof n-e-s-sw-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="label" value="roof n-e-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="label" value="roof n-e-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="label" value="roof n-e-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="label" value="roof n-e-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="label" value="roof n-e-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="label" value="roof n-e-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="label" value="roof n-e" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="label" value="roof n-s-sw-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="label" value="roof n-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="label" value="roof n-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="label" value="roof n-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="label" value="roof n-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="label" value="roof n-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="label" value="roof n-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="label" value="roof n" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="label" value="roof e-se-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="label" value="roof e-se-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="label" value="roof e-se-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="label" value="roof e-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="label" value="roof e-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="label" value="roof e-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="label" value="roof e-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="label" value="roof e" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="label" value="roof s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="label" value="roof s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="label" value="roof s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="label" value="roof w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="label" value="roof alone" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="label" value="palisade courtyard" />
   <property name="terrain" value="ground" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="label" value="palisade ne-se-sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="label" value="palisade ne-se-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="label" value="palisade ne-se" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="label" value="palisade ne-se 2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="label" value="palisade ne-se 3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="label" value="palisade ne-sw-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="label" value="palisade ne-sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="label" value="palisade ne-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="label" value="palisade ne-nw 2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="label" value="palisade ne-nw 3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="label" value="palisade ne" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="label" value="palisade se-sw-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="label" value="palisade se-sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="label" value="palisade se-sw 2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="label" value="palisade se-sw 3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="label" value="palisade se-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="label" value="palisade se" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="label" value="palisade sw-nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="label" value="palisade sw-nw 2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="label" value="palisade sw-nw 3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="label" value="palisade sw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="label" value="palisade nw" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="label" value="free palisade n-e-s-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="label" value="free palisade n-e-s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="label" value="free palisade n-e-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="label" value="free palisade n-e" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="label" value="free palisade n-s-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="label" value="free palisade n-s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="label" value="free palisade n-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="label" value="free palisade n" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="label" value="free palisade e-s-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="label" value="free palisade e-s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="label" value="free palisade e-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="label" value="free palisade e" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="label" value="free palisade s-w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="label" value="free palisade s" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="label" value="free palisade w" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="label" value="free palisade alone" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="label" value="timber roof full" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="label" value="timber roof n-ne-e-se-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="label" value="timber roof n-ne-e-se-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="label" value="timber roof n-ne-e-se-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="label" value="timber roof n-ne-e-se-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="label" value="timber roof n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="label" value="timber roof n-ne-e-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="label" value="timber roof n-ne-e-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="label" value="timber roof n-ne-e-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="label" value="timber roof n-ne-e-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="label" value="timber roof n-ne-e-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="label" value="timber roof n-ne-e-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="label" value="timber roof n-ne-e" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="label" value="timber roof n-e-se-s-sw-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="label" value="timber roof n-e-se-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="label" value="timber roof n-e-se-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="label" value="timber roof n-e-se-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="label" value="timber roof n-e-se-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="label" value="timber roof n-e-s-sw-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="label" value="timber roof n-e-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="label" value="timber roof n-e-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="label" value="timber roof n-e-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="label" value="timber roof n-e-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="label" value="timber roof n-e-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="label" value="timber roof n-e-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="label" value="timber roof n-e" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="label" value="timber roof n-s-sw-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="label" value="timber roof n-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="label" value="timber roof n-s-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="label" value="timber roof n-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="label" value="timber roof n-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="label" value="timber roof n-w-nw" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="label" value="timber roof n-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="label" value="timber roof n" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="label" value="timber roof e-se-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="label" value="timber roof e-se-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="label" value="timber roof e-se-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="label" value="timber roof e-s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="label" value="timber roof e-s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="label" value="timber roof e-s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="label" value="timber roof e-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="label" value="timber roof e" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="label" value="timber roof s-sw-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="label" value="timber roof s-w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="label" value="timber roof s" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="label" value="timber roof w" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="label" value="timber roof alone" />
   <property name="terrain" value="roof" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="label" value="room full" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="label" value="room n-ne-e-se-s-sw-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="label" value="room n-ne-e-se-s-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="label" value="room n-ne-e-se-s-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="label" value="room n-ne-e-se-s" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="label" value="room n-ne-e-s-sw-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="label" value="room n-ne-e-s-sw-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="label" value="room n-ne-e-s-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="label" value="room n-ne-e-s-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="label" value="room n-ne-e-s" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="label" value="room n-ne-e-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="label" value="room n-ne-e-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="label" value="room n-ne-e" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="label" value="room n-e-se-s-sw-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="label" value="room n-e-se-s-sw-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="label" value="room n-e-se-s-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="label" value="room n-e-se-s-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="label" value="room n-e-se-s" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="label" value="room n-e-s-sw-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="label" value="room n-e-s-sw-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="label" value="room n-e-s-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="label" value="room n-e-s-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="label" value="room n-e-s" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="label" value="room n-e-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="label" value="room n-e-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="label" value="room n-e" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="label" value="room n-s-sw-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="label" value="room n-s-sw-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="label" value="room n-s-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="label" value="room n-s-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="label" value="room n-s" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="label" value="room n-w-nw" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="label" value="room n-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="label" value="room n" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="label" value="room e-se-s-sw-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="label" value="room e-se-s-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="label" value="room e-se-s" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="label" value="room e-s-sw-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="label" value="room e-s-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="label" value="room e-s" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="label" value="room e-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="label" value="room e" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="label" value="room s-sw-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="label" value="room s-w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="label" value="room s" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="label" value="room w" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="label" value="room alone" />
   <property name="terrain" value="room" />
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="label" value="stair n" />
   <property name="terrain" value="stair" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="label" value="stair e" />
   <property name="terrain" value="stair" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="label" value="stair s" />
   <property name="terrain" value="stair" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="label" value="stair w" />
   <property name="terrain" value="stair" />
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="label" value="timber stair n" />
   <property name="terrain" value="stair" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="label" value="timber stair e" />
   <property name="terrain" value="stair" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="label" value="timber stair s" />
   <property name="terrain" value="stair" />
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="label" value="timber stair w" />
   <property name="terrain" value="stair" />
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="label" value="wall slit n" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="label" value="wall slit e" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="label" value="wall slit s" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="label" value="wall slit w" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="label" value="room slit n" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="label" value="room slit e" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="label" value="room slit s" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="label" value="room slit w" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="label" value="gate n" />
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="label" value="gate e" />
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="label" value="gate s" />
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="label" value="gate w" />
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="label" value="room slit ne" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="label" value="room slit se" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="label" value="room slit sw" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="label" value="room slit nw" />
   <property name="terrain" value="slit" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="label" value="door n-s" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="label" value="timber door n-s" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="label" value="door e-w" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="label" value="timber door e-w" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="label" value="passage" />
   <property name="terrain" value="passage" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="label" value="passage 2" />
   <property name="terrain" value="passage" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="label" value="bridge n-s rail w-e" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="label" value="bridge n-s rail w" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="label" value="bridge n-s rail e" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="label" value="bridge n-s rail none" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="label" value="bridge e-w rail n-s" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="label" value="bridge e-w rail n" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="label" value="bridge e-w rail s" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="label" value="bridge e-w rail none" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="label" value="great oak 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="label" value="great oak 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="label" value="great oak 2,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="label" value="oak 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="label" value="oak 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="label" value="beech 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="label" value="beech 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="label" value="pine 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="label" value="pine 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="label" value="crag 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="label" value="crag 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="label" value="small oak" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="label" value="small beech" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="label" value="small pine" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="label" value="boulder" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="label" value="boulder 2" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="label" value="great oak 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="label" value="great oak 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="label" value="great oak 2,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="label" value="oak 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="label" value="oak 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="label" value="beech 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="label" value="beech 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="label" value="pine 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="label" value="pine 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="label" value="crag 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="label" value="crag 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="label" value="bush" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="label" value="bush 2" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="label" value="stones" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="label" value="stones 2" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="label" value="long grass" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="label" value="great oak 0,2" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="label" value="great oak 1,2" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="label" value="great oak 2,2" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="label" value="long grass 2" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="label" value="reeds" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="label" value="reeds 2" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="label" value="daisies" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="label" value="daisies 2" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="label" value="buttercups" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="label" value="buttercups 2" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="label" value="heather" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="label" value="heather 2" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="label" value="hall e-w 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="label" value="hall e-w 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="label" value="hall e-w 2,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="label" value="hall n-s 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="label" value="hall n-s 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="label" value="cottage 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="label" value="cottage 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="label" value="pavilion 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="label" value="pavilion 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="label" value="tent e-w 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="label" value="tent e-w 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="label" value="tent n-s 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="label" value="round tent" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="label" value="hut" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="label" value="well" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="label" value="cart" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="label" value="hall e-w 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="label" value="hall e-w 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="label" value="hall e-w 2,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="label" value="hall n-s 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="label" value="hall n-s 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="label" value="cottage 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="label" value="cottage 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="label" value="pavilion 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="label" value="pavilion 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="label" value="barrels" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="label" value="hay" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="label" value="tent n-s 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="label" value="woodpile" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="label" value="campfire" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="label" value="longship n 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="label" value="longship n 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="label" value="hall n-s 0,2" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="label" value="hall n-s 1,2" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="label" value="longship e 0,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="label" value="longship e 1,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="label" value="longship e 2,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="label" value="longship e 3,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="label" value="longship e 4,0" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="label" value="longship n 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="label" value="longship n 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="label" value="longship e 0,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="label" value="longship e 1,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="label" value="longship e 2,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="label" value="longship e 3,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="label" value="longship e 4,1" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="label" value="longship n 0,2" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="label" value="longship n 1,2" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="label" value="longship n 0,3" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="label" value="longship n 1,3" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="label" value="longship n 0,4" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="label" value="longship n 1,4" />
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="ground" type="mixed" tile="0">
   <wangcolor name="ground" color="#73824b" tile="0" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="3" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="4" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="5" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="6" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="7" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="9" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="10" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="11" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="12" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="13" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="14" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="15" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="hill" type="mixed" tile="16">
   <wangcolor name="hill" color="#8d9868" tile="16" probability="1" />
   <wangtile tileid="16" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="18" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="19" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="20" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="21" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="22" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="23" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="24" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="25" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="26" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="27" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="28" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="29" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="30" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="31" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="32" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="33" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="34" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="35" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="36" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="37" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="38" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="39" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="40" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="41" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="43" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="44" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="45" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="46" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="47" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="48" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="50" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="51" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="52" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="53" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="54" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="55" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="56" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="57" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="58" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="59" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="60" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="61" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="68" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="69" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="70" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="71" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="72" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="73" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="74" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="75" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="76" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="77" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="78" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="79" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="moat" type="mixed" tile="80">
   <wangcolor name="moat" color="#6f5b3e" tile="80" probability="1" />
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="82" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="83" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="84" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="85" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="86" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="87" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="88" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="89" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="90" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="91" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="92" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="93" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="94" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="95" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="96" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="97" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="98" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="99" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="100" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="101" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="102" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="103" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="104" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="105" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="107" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="108" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="109" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="110" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="111" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="115" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="116" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="117" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="118" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="119" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="120" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="121" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="122" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="123" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="124" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="125" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="128" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="130" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="131" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="132" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="133" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="134" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="135" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="136" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="137" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="138" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="139" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="140" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="141" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="142" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="143" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="water" type="mixed" tile="144">
   <wangcolor name="water" color="#4c757c" tile="144" probability="1" />
   <wangtile tileid="144" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="146" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="147" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="148" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="149" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="150" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="151" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="152" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="153" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="154" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="155" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="156" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="157" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="158" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="159" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="160" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="161" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="162" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="163" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="164" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="165" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="166" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="167" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="168" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="169" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="170" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="171" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="172" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="173" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="174" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="175" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="176" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="177" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="178" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="179" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="180" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="181" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="182" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="183" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="184" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="185" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="186" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="187" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="188" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="189" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="191" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="192" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="194" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="195" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="196" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="197" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="198" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="199" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="200" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="201" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="202" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="203" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="204" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="205" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="206" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="207" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="marsh" type="mixed" tile="208">
   <wangcolor name="marsh" color="#5b6c4b" tile="208" probability="1" />
   <wangtile tileid="208" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="209" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="210" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="211" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="212" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="213" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="214" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="215" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="216" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="217" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="218" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="219" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="220" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="221" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="222" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="223" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="224" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="225" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="226" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="227" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="228" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="229" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="230" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="231" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="232" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="233" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="234" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="235" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="236" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="237" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="238" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="239" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="240" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="241" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="242" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="243" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="244" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="245" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="246" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="247" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="248" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="249" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="250" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="251" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="252" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="253" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="255" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="256" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="257" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="258" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="259" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="260" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="261" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="262" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="263" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="264" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="265" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="266" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="267" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="268" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="269" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="270" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="271" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="ford" type="mixed" tile="272">
   <wangcolor name="ford" color="#819081" tile="272" probability="1" />
   <wangtile tileid="272" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="273" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="274" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="275" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="276" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="277" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="278" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="279" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="280" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="281" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="282" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="283" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="284" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="285" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="286" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="287" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="288" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="289" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="290" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="291" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="292" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="293" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="294" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="295" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="296" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="297" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="298" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="299" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="300" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="301" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="302" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="303" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="304" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="305" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="306" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="307" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="308" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="309" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="310" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="311" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="312" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="313" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="314" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="315" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="316" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="317" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="319" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="320" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="321" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="322" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="323" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="324" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="325" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="326" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="327" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="328" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="329" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="330" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="331" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="332" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="333" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="334" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="335" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="beach" type="mixed" tile="336">
   <wangcolor name="beach" color="#c2b288" tile="336" probability="1" />
   <wangtile tileid="336" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="337" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="338" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="339" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="340" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="341" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="342" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="343" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="344" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="345" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="346" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="347" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="348" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="349" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="350" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="351" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="352" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="353" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="354" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="355" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="356" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="357" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="358" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="359" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="360" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="361" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="362" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="363" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="364" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="365" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="366" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="367" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="368" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="369" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="370" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="371" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="372" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="373" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="374" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="375" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="376" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="377" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="378" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="379" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="380" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="381" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="383" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="384" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="385" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="386" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="387" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="388" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="389" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="390" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="391" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="392" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="393" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="394" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="395" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="396" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="397" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="398" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="399" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="earth" type="mixed" tile="400">
   <wangcolor name="earth" color="#98845f" tile="400" probability="1" />
   <wangtile tileid="400" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="401" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="402" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="403" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="404" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="405" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="406" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="407" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="408" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="409" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="410" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="411" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="412" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="413" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="414" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="415" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="416" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="417" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="418" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="419" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="420" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="421" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="422" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="423" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="424" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="425" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="426" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="427" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="428" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="429" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="430" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="431" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="432" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="433" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="434" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="435" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="436" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="437" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="438" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="439" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="440" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="441" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="442" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="443" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="444" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="445" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="447" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="448" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="449" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="450" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="451" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="452" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="453" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="454" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="455" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="456" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="457" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="458" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="459" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="460" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="461" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="462" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="463" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="track" type="mixed" tile="464">
   <wangcolor name="track" color="#a8956b" tile="464" probability="1" />
   <wangtile tileid="464" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="465" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="466" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="467" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="468" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="469" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="470" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="471" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="472" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="473" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="474" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="475" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="476" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="477" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="478" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="479" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="480" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="481" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="482" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="483" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="484" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="485" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="486" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="487" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="488" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="489" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="490" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="491" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="492" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="493" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="494" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="495" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="496" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="497" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="498" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="499" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="500" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="501" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="502" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="503" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="504" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="505" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="506" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="507" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="508" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="509" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="511" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="512" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="513" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="514" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="515" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="516" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="517" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="518" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="519" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="520" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="521" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="522" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="523" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="524" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="525" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="526" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="527" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="lush grass" type="mixed" tile="528">
   <wangcolor name="lush grass" color="#616e42" tile="528" probability="1" />
   <wangtile tileid="528" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="529" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="530" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="531" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="532" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="533" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="534" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="535" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="536" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="537" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="538" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="539" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="540" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="541" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="542" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="543" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="544" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="545" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="546" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="547" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="548" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="549" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="550" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="551" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="552" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="553" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="554" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="555" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="556" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="557" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="558" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="559" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="560" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="561" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="562" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="563" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="564" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="565" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="566" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="567" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="568" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="569" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="570" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="571" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="572" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="573" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="575" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="576" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="577" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="578" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="579" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="580" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="581" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="582" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="583" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="584" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="585" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="586" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="587" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="588" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="589" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="590" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="591" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="paving" type="mixed" tile="592">
   <wangcolor name="paving" color="#9f9278" tile="592" probability="1" />
   <wangtile tileid="592" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="593" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="594" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="595" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="596" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="597" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="598" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="599" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="600" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="601" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="602" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="603" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="604" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="605" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="606" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="607" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="608" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="609" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="610" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="611" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="612" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="613" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="614" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="615" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="616" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="617" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="618" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="619" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="620" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="621" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="622" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="623" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="624" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="625" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="626" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="627" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="628" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="629" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="630" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="631" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="632" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="633" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="634" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="635" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="636" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="637" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="639" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="640" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="641" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="642" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="643" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="644" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="645" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="646" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="647" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="648" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="649" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="650" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="651" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="652" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="653" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="654" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="655" wangid="1,1,1,1,1,0,0,0" />
  </wangset>
  <wangset name="wall" type="corner" tile="656">
   <wangcolor name="wall" color="#a6a191" tile="656" probability="1" />
   <wangtile tileid="656" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="657" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="658" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="659" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="660" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="661" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="662" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="663" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="664" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="665" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="666" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="667" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="668" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="669" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="670" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="671" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="672" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="673" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="674" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="675" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="676" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="677" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="678" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="free wall" type="edge" tile="688">
   <wangcolor name="free wall" color="#a6a191" tile="688" probability="1" />
   <wangtile tileid="688" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="689" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="690" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="691" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="692" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="693" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="694" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="695" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="696" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="697" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="698" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="699" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="700" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="701" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="702" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="roof" type="mixed" tile="704">
   <wangcolor name="roof" color="#a6a191" tile="704" probability="1" />
   <wangtile tileid="704" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="705" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="706" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="707" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="708" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="709" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="710" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="711" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="712" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="713" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="714" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="715" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="716" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="717" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="718" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="719" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="720" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="721" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="722" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="723" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="724" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="725" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="726" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="727" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="728" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="729" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="730" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="731" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="732" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="733" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="734" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="735" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="736" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="737" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="738" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="739" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="740" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="741" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="742" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="743" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="744" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="745" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="746" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="747" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="748" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="749" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="palisade" type="corner" tile="752">
   <wangcolor name="palisade" color="#8a6b47" tile="752" probability="1" />
   <wangtile tileid="752" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="753" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="754" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="755" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="756" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="757" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="758" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="759" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="760" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="761" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="762" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="763" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="764" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="765" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="766" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="767" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="768" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="769" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="770" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="771" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="772" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="773" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="774" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="free palisade" type="edge" tile="784">
   <wangcolor name="free palisade" color="#8a6b47" tile="784" probability="1" />
   <wangtile tileid="784" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="785" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="786" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="787" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="788" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="789" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="790" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="791" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="792" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="793" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="794" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="795" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="796" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="797" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="798" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="timber roof" type="mixed" tile="800">
   <wangcolor name="timber roof" color="#8a6b47" tile="800" probability="1" />
   <wangtile tileid="800" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="801" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="802" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="803" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="804" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="805" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="806" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="807" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="808" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="809" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="810" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="811" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="812" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="813" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="814" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="815" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="816" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="817" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="818" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="819" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="820" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="821" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="822" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="823" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="824" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="825" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="826" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="827" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="828" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="829" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="830" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="831" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="832" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="833" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="834" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="835" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="836" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="837" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="838" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="839" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="840" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="841" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="842" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="843" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="844" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="845" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="room" type="mixed" tile="848">
   <wangcolor name="room" color="#8a6b47" tile="848" probability="1" />
   <wangtile tileid="848" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="849" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="850" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="851" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="852" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="853" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="854" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="855" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="856" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="857" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="858" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="859" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="860" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="861" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="862" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="863" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="864" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="865" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="866" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="867" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="868" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="869" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="870" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="871" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="872" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="873" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="874" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="875" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="876" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="877" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="878" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="879" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="880" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="881" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="882" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="883" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="884" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="885" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="886" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="887" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="888" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="889" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="890" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="891" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="892" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="893" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
