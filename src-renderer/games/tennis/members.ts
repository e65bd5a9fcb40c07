import type { SeatInfo } from '#shared/games'
import bear from '../../art/members/bear.svg'
import dog from '../../art/members/dog.svg'
import rabbit from '../../art/members/rabbit.svg'
import raccoon from '../../art/members/raccoon.svg'
import robot from '../../art/members/robot.svg'

const FACES = [dog, rabbit, bear, raccoon]

/** The face that a seat wears on court. */
export const faceOf = (seat: number, { level }: Pick<SeatInfo, 'level'>) =>
  level ? robot : FACES[seat]!
