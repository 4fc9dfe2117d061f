/** Completed years between two calendar days such as `2027-01-31`. */
export function ageOn(day: string, birthDate: string): number {
  const hadBirthday = day.slice(5) >= birthDate.slice(5);
  return parseInt(day) - parseInt(birthDate) - (hadBirthday ? 0 : 1);
}
