export const SECTIONS = [
  {
    title: "Delivery",
    text: "It comes between 9 and 12. The courier rings half an hour ahead, and carries the box to your door.",
  },
  {
    title: "In the box",
    text: "A touring bicycle in moss green, with mudguards, a rack and lights. You fit the pedals and turn the handlebar, with the two keys that come with it.",
  },
  { title: "Returns", text: "Ride it for 30 days. If it is not for you, we collect it." },
];

export const NEWS = ["Payment received", "Wheels trued", "Brakes checked", "Packed and labelled", "With the courier"];

export const DAYS = ["Wednesday", "Thursday", "Friday"];
